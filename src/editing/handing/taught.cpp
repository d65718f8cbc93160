#include "editing/handing/taught.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "editing/thing_places.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// A question that was put above more things than this is handed in with the first of them.
constexpr std::size_t mostRivals = 8;

bool isMereGame(const PastEdit& edit) {
    return edit.taught.empty() && std::ranges::all_of(edit.tallies, [](const Tally& tally) {
               return tally.kind == Tally::Kind::Replies && tally.plays > 0;
           });
}

class Gatherer {
public:
    Gatherer(const Deck& deck, std::span<const PastEdit> edits)
        : deck_(deck), edits_(edits), places_(deck.tree()) {
        for (const PastEdit& edit : edits) {
            for (const std::string& thing : edit.taught) {
                // A correction takes a thing out and puts it in again.
                const bool wasMoved = std::ranges::count(edit.removed, traceOf(thing)) > 0;
                if (!wasMoved && taught_.add(thing) == teachers_.size())
                    teachers_.push_back(&edit);
            }
        }
    }

    void addTo(HandIn& handIn) {
        TextId next = 0;
        for (const PastEdit& edit : edits_) {
            HandIn::Work work{edit.id};
            for (; next < teachers_.size() && teachers_[next] == &edit; ++next)
                for (const NodeId place : places_.of(taught_.text(next)))
                    work.lessons.push_back(lessonAt(place, next));
            // The replies that a merge brought are their own givers' to hand in.
            if (!isMereGame(edit) && edit.merged.empty())
                for (const Tally& tally : edit.tallies)
                    addRemarks(tally, work);
            if (!work.lessons.empty() || !work.remarks.empty())
                handIn.edits.push_back(std::move(work));
        }
        for (TextId id = 0; id < questions_.size(); ++id) {
            const std::string& text = questions_.text(id);
            const auto known = deck_.facts().questions().find(text);
            const bool isAuthors = known && deck_.facts().trust(*known) > 0 && !spelt_.find(text);
            handIn.questions.push_back(isAuthors ? HandIn::Question{{}, firstTrace(text)}
                                                 : HandIn::Question{text});
        }
    }

private:
    std::int32_t firstTrace(std::string_view text) const {
        std::int32_t trace = traceOf(text);
        for (const PastEdit& edit : std::views::reverse(edits_))
            for (const auto [from, to] : edit.reworded)
                trace = to == trace ? from : trace;
        return trace;
    }

    // Those beneath `top` that were there before the thing of this number was taught.
    std::vector<std::string> eldersBeneath(NodeId top, TextId number) const {
        std::vector<std::string> elders;
        for (std::vector<NodeId> waiting{top}; !waiting.empty() && elders.size() <= mostRivals;) {
            const NodeId id = waiting.back();
            waiting.pop_back();
            const std::string_view text = trimmed(deck_.tree().text(id));
            if (deck_.tree().isQuestion(id))
                waiting.insert(waiting.end(),
                               {deck_.tree().child(id, false), deck_.tree().child(id, true)});
            else if (const auto later = taught_.find(text); !later || *later < number)
                elders.emplace_back(text);
        }
        if (elders.size() > mostRivals)
            elders.resize(1);
        return elders;
    }

    // Later lessons may hang between a thing and the question that it was taught by.
    HandIn::Lesson lessonAt(NodeId place, TextId number) {
        const Tree& tree = deck_.tree();
        HandIn::Lesson lesson{taught_.text(number)};
        std::size_t beneath = 0;
        for (Link link = places_.links[place]; link.parent != noNode;
             link = places_.links[link.parent]) {
            lesson.way.push_back({questions_.add(tree.text(link.parent)), link.yes});
            if (!lesson.rivals.empty())
                continue;
            lesson.rivals = eldersBeneath(tree.child(link.parent, !link.yes), number);
            beneath = lesson.way.size();
            spelt_.add(tree.text(link.parent));
        }
        std::ranges::reverse(lesson.way);
        lesson.distinction = lesson.way.size() - (lesson.rivals.empty() ? 0 : beneath);
        if (const std::int32_t first = firstTrace(lesson.thing); first != traceOf(lesson.thing))
            lesson.formerly = first;
        return lesson;
    }

    void addRemarks(const Tally& tally, HandIn::Work& work) {
        if (tally.kind == Tally::Kind::Upkeep || places_.of(tally.thing).empty())
            return;
        HandIn::Remarks remarks{std::string(trimmed(tally.thing)), std::clamp(tally.plays, 0, 1)};
        for (const auto& [question, votes] : tally.changes) {
            const Votes now = deck_.facts().votes(tally.thing, question);
            // What has since been forgotten or put right again is not handed in.
            const Votes standing{std::clamp(votes.yes, 0, std::min(now.yes, HandIn::mostVotes)),
                                 std::clamp(votes.no, 0, std::min(now.no, HandIn::mostVotes))};
            if (tally.kind == Tally::Kind::Replies && standing != Votes{})
                remarks.replies.push_back({questions_.add(question), standing});
            else if (tally.kind == Tally::Kind::Correction && leanOf(now) &&
                     leanOf(now) == leanOf(votes))
                remarks.corrections.push_back({questions_.add(question), leanOf(now) == true});
        }
        if (!remarks.replies.empty() || !remarks.corrections.empty())
            work.remarks.push_back(std::move(remarks));
    }

    const Deck& deck_;
    std::span<const PastEdit> edits_;
    ThingPlaces places_;
    TextTable taught_;                      // In order of teaching,
    std::vector<const PastEdit*> teachers_; // and the edit that did it.
    TextTable questions_;
    TextTable spelt_; // A lesson must not lose its own question to a deck that lacks it.
};

} // namespace

HandIn taughtIn(const Deck& deck, std::size_t edits) {
    HandIn handIn{shortened(deck.info().title, HandIn::longestLabel)};
    if (deck.holdsNames()) {
        const NameTree& names = deck.names();
        for (auto id = names.size() - std::min(edits, names.size()); id < names.size(); ++id)
            handIn.names.push_back(names.name(static_cast<NodeId>(id)));
    } else {
        const std::span<const PastEdit> past = deck.past().edits();
        Gatherer(deck, past.last(std::min(edits, past.size()))).addTo(handIn);
    }
    return handIn;
}

std::vector<std::string> thingsIn(const HandIn& handIn) {
    std::vector<std::string> things = handIn.names;
    TextTable seen;
    const auto add = [&](const std::string& thing) {
        if (seen.add(thing) == things.size())
            things.push_back(thing);
    };
    for (const HandIn::Work& work : handIn.edits) {
        for (const HandIn::Lesson& lesson : work.lessons)
            add(lesson.thing);
        if (work.lessons.empty() && !work.remarks.empty())
            add(work.remarks[0].thing);
    }
    return things;
}

} // namespace twenty
