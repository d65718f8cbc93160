#include "editing/merging/diff.hpp"

#include <algorithm>
#include <utility>

#include "editing/merging/counterparts.hpp"
#include "editing/merging/lessons.hpp"
#include "editing/merging/vote_diff.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

using Lesson = Changes::Lesson;

// Two editions' trees have next to nothing in common, where a class's lessons come to far fewer.
constexpr std::size_t straysOfAnotherEdition = 1'000;

class Differ {
public:
    Differ(const Origin& origin, Ancestry& ancestry, const Deck& copy, bool isAncestor)
        : origin_(origin), ancestry_(ancestry), copy_(copy), old_(origin.deck().facts()),
          facts_(copy.facts()), alignment_(origin.deck().tree(), copy.tree()) {
        if (isAncestor)
            pairs_.emplace(old_, facts_);
    }

    Changes run() {
        // The lessons may be refused, and then no edit must have been noted.
        const auto textOf = [this](std::string_view text, bool asks) {
            return asks ? find(text, true) : recognise(text);
        };
        changes_.lessons =
            findLessons(origin_, copy_.tree(), alignment_, {textOf, pairs_.has_value()});
        const std::vector<const PastEdit*> edits = ancestry_.takeNewEdits(copy_.past());
        for (const PastEdit* edit : edits) {
            changes_.newEdits.push_back(edit->id);
            for (const std::uint64_t id : edit->merged)
                changes_.newEdits.push_back(id);
            for (const std::string& thing : edit->taught)
                taught_.add(thing);
        }
        findRewordings();
        if (pairs_)
            findLosses();
        else
            settleLessons();
        findVotes(edits);
        if (!namesakes_.empty())
            changes_.renameThings([this](std::string& thing) { thing = nameOf(thing); });
        return std::move(changes_);
    }

private:
    const TextTable& textsOfOrigin(bool asks) const {
        return asks ? origin_.questions() : origin_.places().things;
    }

    // A thing that was removed and then taught again has none of its old facts.
    bool isTaughtAgain(std::string_view name) const {
        const auto thing = pairs_ ? facts_.things().find(name) : std::nullopt;
        const auto old = thing ? pairs_->things[*thing] : std::nullopt;
        return old && 2 * facts_.about(*thing).size() < old_.about(*old).size();
    }

    // The origin's id for a text that the copy has reworded. An ancestor shows that by the facts
    // that went along. With none it takes the copy's past, since the origin may as well have done
    // it.
    std::optional<TextId> beforeRewording(std::string_view text, bool asks) const {
        if (textsOfOrigin(asks).find(text))
            return std::nullopt;
        if (!pairs_)
            return ancestry_.earlierWording(text, asks, copy_.past());
        const auto id = (asks ? facts_.questions() : facts_.things()).find(text);
        const auto old = id ? (asks ? pairs_->questions : pairs_->things)[*id] : std::nullopt;
        return old ? textsOfOrigin(asks).find((asks ? old_.questions() : old_.things()).text(*old))
                   : std::nullopt;
    }

    std::optional<TextId> find(std::string_view text, bool asks) const {
        auto id = textsOfOrigin(asks).find(text);
        if (!id)
            id = beforeRewording(text, asks);
        return id || pairs_ ? id : ancestry_.laterWording(text, asks);
    }

    std::optional<TextId> recognise(std::string_view thing) const {
        return isTaughtAgain(thing) ? std::nullopt : find(thing, false);
    }

    std::string nameOf(const std::string& thing) const {
        const auto renamed = renamed_.find(thing);
        const auto id = renamed ? namesakes_[*renamed] : recognise(thing);
        return id ? origin_.places().things.text(*id) : thing;
    }

    bool isAnotherEdition() const {
        return !pairs_ && origin_.deck().info().edition != copy_.info().edition &&
               alignment_.strays.size() > straysOfAnotherEdition;
    }

    void settleLessons() {
        for (Lesson& lesson : changes_.lessons) {
            if (lesson.kind != Lesson::Kind::New)
                continue;
            if (const auto thing = origin_.namesakeOf(lesson)) {
                lesson.kind = Lesson::Kind::Again;
                lesson.isWanted =
                    origin_.placeFitting(origin_.places().places[*thing], lesson.replies) == noNode;
                if (renamed_.add(lesson.thing) == namesakes_.size())
                    namesakes_.push_back(*thing);
            } else if (ancestry_.hasRemoved(lesson.thing) && !taught_.find(lesson.thing)) {
                lesson.kind = Lesson::Kind::Removed;
            }
        }
        // Where another edition has put a thing is nobody's lesson.
        if (isAnotherEdition())
            std::erase_if(changes_.lessons, [&](const Lesson& lesson) {
                return recognise(lesson.thing) && !taught_.find(lesson.thing);
            });
    }

    void noteRewording(std::string_view text, bool asks) {
        const auto old = beforeRewording(text, asks);
        if (!old || (!pairs_ && ancestry_.laterWording(text, asks)))
            return;
        Changes::Rewording rewording{textsOfOrigin(asks).text(*old), std::string(text), asks};
        if (reworded_.find(rewording.from))
            return;
        reworded_.add(rewording.from);
        for (TextId thing = 0; pairs_ && asks && thing < facts_.things().size(); ++thing)
            if (const std::string name = nameOf(facts_.things().text(thing)); !isTaughtAgain(name))
                rewording.facts.push_back(
                    {name, 0, {{rewording.from, old_.votes(name, rewording.from)}}});
        changes_.rewordings.push_back(std::move(rewording));
    }

    void findRewordings() {
        const Tree& tree = copy_.tree();
        for (const NodeId id : alignment_.altered)
            noteRewording(trimmed(tree.text(id)), tree.isQuestion(id));
        for (const Alignment::Stray& stray : alignment_.strays)
            noteRewording(trimmed(tree.text(stray.id)), tree.isQuestion(stray.id));
        for (TextId id = 0; id < facts_.questions().size(); ++id)
            noteRewording(facts_.questions().text(id), true);
    }

    // A node that is swapped, or reworded with nothing but its place to show it.
    void noteAlteration(NodeId id) {
        const Tree& oldTree = origin_.deck().tree();
        NodeId old = alignment_.partners[id];
        Changes::Rewording rewording{std::string(trimmed(oldTree.text(old))),
                                     std::string(trimmed(copy_.tree().text(id))),
                                     oldTree.isQuestion(old)};
        if (alignment_.isSwapped[id])
            changes_.swappedQuestions.push_back(rewording.from);
        if (rewording.from == rewording.to || reworded_.find(rewording.from))
            return;
        if (matchKey(rewording.from) == matchKey(rewording.to))
            reworded_.add(rewording.from);
        else
            rewording.above = trimmed(thingsBeneath(oldTree, old, 0).front());
        changes_.rewordings.push_back(std::move(rewording));
    }

    // What only an ancestor can show.
    void findLosses() {
        for (const NodeId id : alignment_.altered)
            noteAlteration(id);
        changes_.isRearranged =
            !alignment_.strays.empty() || copy_.tree().size() != origin_.deck().tree().size();
        const ThingPlaces& places = origin_.places();
        for (TextId thing = 0; thing < places.things.size(); ++thing) {
            const auto gone = std::ranges::count_if(
                places.places[thing], [&](NodeId id) { return !alignment_.isPaired[id]; });
            if (gone > 0)
                (gone == std::ssize(places.places[thing]) ? changes_.removedThings
                                                          : changes_.removedPlaces)
                    .push_back(places.things.text(thing));
        }
        // A file that can't hold facts has forgotten no question.
        for (TextId question = 0; question < pairs_->isQuestionGone.size(); ++question)
            if (pairs_->isQuestionGone[question] && facts_.questions().size() > 0)
                changes_.removedQuestions.push_back(old_.questions().text(question));
    }

    void findVotes(const std::vector<const PastEdit*>& edits) {
        std::vector<std::string> questions;
        for (TextId id = 0; id < facts_.questions().size(); ++id) {
            const auto known = find(facts_.questions().text(id), true);
            questions.push_back(known ? origin_.questions().text(*known)
                                      : facts_.questions().text(id));
        }
        const VoteDiff votes(old_, ancestry_, facts_, std::move(questions), edits);
        for (TextId thing = 0; thing < facts_.things().size(); ++thing) {
            const std::string& text = facts_.things().text(thing);
            const std::string name = nameOf(text);
            const bool stands = !origin_.places().of(name).empty();
            using Basis = VoteDiff::Basis;
            const Basis basis = isTaughtAgain(text)  ? Basis::Nothing
                                : pairs_             ? Basis::Ancestor
                                : !stands            ? Basis::NewThing
                                : isAnotherEdition() ? Basis::OtherGrades
                                                     : Basis::Relative;
            votes.find(thing, name, basis, changes_);
        }
    }

    const Origin& origin_;
    Ancestry& ancestry_;
    const Deck& copy_;
    const Facts& old_;
    const Facts& facts_;
    Alignment alignment_;
    std::optional<Counterparts> pairs_; // Only if the origin is the ancestor.
    TextTable taught_;                  // By the new edits.
    TextTable reworded_;                // Everywhere.
    TextTable renamed_;
    std::vector<TextId> namesakes_; // The origin's things, by the ids of `renamed_`.
    Changes changes_;
};

} // namespace

Changes changesSince(const Origin& ancestor, const Deck& copy) {
    Ancestry ancestry(ancestor);
    return Differ(ancestor, ancestry, copy, true).run();
}

Changes changesToMerge(const Origin& origin, Ancestry& ancestry, const Deck& copy) {
    return Differ(origin, ancestry, copy, false).run();
}

} // namespace twenty
