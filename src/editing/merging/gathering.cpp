#include "editing/merging/gathering.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "editing/fact_steps.hpp"
#include "editing/merging/lessons.hpp"
#include "game/smart_game.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

using Lesson = Changes::Lesson;

// Stands for a question in the cell that counts a thing's plays.
constexpr TextId playsCell = ~TextId{0};

Votes positivePart(std::int32_t yes, std::int32_t no) {
    return {std::max(yes, 0), std::max(no, 0)};
}

std::int32_t boundedSum(std::int32_t one, std::int32_t other) {
    return static_cast<std::int32_t>(
        std::clamp<std::int64_t>(std::int64_t{one} + other, -Facts::maxCount, Facts::maxCount));
}

class Gatherer {
public:
    Gatherer(const Origin& origin, Ancestry& ancestry, const Deck& copy)
        : origin_(origin), ancestry_(ancestry), copy_(copy), old_(origin.deck().facts()),
          facts_(copy.facts()), alignment_(origin.deck().tree(), copy.tree()) {}

    Changes run() {
        // The lessons may be refused, and then no edit must have been noted.
        changes_.lessons = findLessons(origin_, copy_.tree(), alignment_,
                                       [this](std::string_view thing) { return recognise(thing); });
        for (const PastEdit* edit : ancestry_.takeNewEdits(copy_.past()))
            readEdit(*edit);
        settleLessons();
        findRewordings();
        pairQuestions();
        for (TextId thing = 0; thing < facts_.things().size(); ++thing)
            findVotes(thing);
        if (!namesakes_.empty())
            changes_.renameThings([this](std::string& thing) { thing = nameOf(thing); });
        return std::move(changes_);
    }

private:
    std::optional<TextId> find(std::string_view text, bool isQuestion) const {
        auto id = (isQuestion ? origin_.questions() : origin_.places().things).find(text);
        if (!id)
            id = ancestry_.earlierWording(text, isQuestion, copy_.past());
        return id ? id : ancestry_.laterWording(text, isQuestion);
    }

    std::optional<TextId> recognise(std::string_view thing) const { return find(thing, false); }

    std::string nameOf(const std::string& thing) const {
        const auto renamed = renamed_.find(thing);
        const auto id = renamed ? namesakes_[*renamed] : recognise(thing);
        return id ? origin_.places().things.text(*id) : thing;
    }

    void readEdit(const PastEdit& edit) {
        changes_.newEdits.push_back(edit.id);
        for (const std::uint64_t id : edit.merged)
            changes_.newEdits.push_back(id);
        for (const std::string& thing : edit.taught)
            taught_.add(thing);
        // A rewording only carries votes from one text to another.
        if (!edit.reworded.empty())
            return;
        for (const Tally& tally : edit.tallies) {
            const auto thing = facts_.things().find(tally.thing);
            if (!thing)
                continue;
            addTo(cellOf(*thing, playsCell), {tally.plays, 0});
            for (const auto& [text, votes] : tally.changes) {
                const auto question = facts_.questions().find(text);
                if (question)
                    addTo(cellOf(*thing, *question), votes);
                if (question && tally.plays == 0)
                    edited_.insert(cellOf(*thing, *question));
            }
        }
    }

    void addTo(std::uint64_t cell, Votes votes) {
        Votes& sum = added_[cell];
        sum = {boundedSum(sum.yes, votes.yes), boundedSum(sum.no, votes.no)};
    }

    Votes addedTo(TextId thing, TextId question) const {
        const auto entry = added_.find(cellOf(thing, question));
        return entry == added_.end() ? Votes{} : entry->second;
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
    }

    // Without a past to say so, it may as well be the origin that did the rewording.
    void findRewordings() {
        const auto consider = [&](NodeId id) {
            const bool asks = copy_.tree().isQuestion(id);
            const std::string_view text = trimmed(copy_.tree().text(id));
            const TextTable& texts = asks ? origin_.questions() : origin_.places().things;
            if (const auto old = ancestry_.earlierWording(text, asks, copy_.past());
                old && !texts.find(text) && !ancestry_.laterWording(text, asks))
                changes_.rewordings.push_back({texts.text(*old), std::string(text), asks});
        };
        for (const NodeId id : alignment_.altered)
            consider(id);
        for (const Alignment::Stray& stray : alignment_.strays)
            consider(stray.id);
    }

    void pairQuestions() {
        for (TextId id = 0; id < facts_.questions().size(); ++id) {
            const auto known = find(facts_.questions().text(id), true);
            questionTexts_.push_back(known ? origin_.questions().text(*known)
                                           : facts_.questions().text(id));
            questions_.push_back(old_.questions().find(questionTexts_.back()));
            idsAgree_ = idsAgree_ && (questions_.back() == id || id >= old_.questions().size());
        }
    }

    bool hasSameVotes(TextId thing, TextId old) const {
        const auto ours = facts_.about(thing);
        const auto theirs = old_.about(old);
        return idsAgree_ && ours.size() == theirs.size() &&
               (ours.empty() || (questions_[ours.back().question] == ours.back().question &&
                                 std::memcmp(ours.data(), theirs.data(), ours.size_bytes()) == 0));
    }

    // A correction leaves many votes on one side and none on the other. A swap turns them about.
    // Of a count that no new edit has changed, only the votes can tell.
    static bool isCorrection(Votes now, Votes added, Votes old, bool isEdited) {
        const bool yes = now.yes > now.no;
        const Votes firm = yes ? Votes{votesOfCorrection, 0} : Votes{0, votesOfCorrection};
        const auto isFirm = [&](Votes votes) {
            return yes ? votes.no == 0 && votes.yes >= firm.yes
                       : votes.yes == 0 && votes.no >= firm.no;
        };
        if (now.yes == now.no || isFirm(old))
            return false;
        if (added == Votes{})
            return now == firm;
        return isEdited && ((yes ? added.no : added.yes) < 0 || isFirm(now));
    }

    void findVotes(TextId thing) {
        const std::string& text = facts_.things().text(thing);
        auto old = old_.things().find(text);
        const bool isPlayed = added_.contains(cellOf(thing, playsCell));
        if (old && !isPlayed && hasSameVotes(thing, *old) &&
            facts_.plays(thing) <= old_.plays(*old))
            return;
        const std::string name = nameOf(text);
        const bool stands = !origin_.places().of(name).empty();
        old = old_.things().find(name);
        Tally tally{name, std::max(addedTo(thing, playsCell).yes, 0), {}};
        Tally excess{name, std::max(facts_.plays(thing) - (old ? old_.plays(*old) : 0), 0), {}};
        if (!stands && facts_.profile(thing) != ThingProfile{})
            excess.profile = facts_.profile(thing);
        for (const auto& [id, now] : facts_.about(thing)) {
            const auto question = old ? questions_[id] : std::nullopt;
            const Votes before = question ? old_.votesAt(*old, *question) : Votes{};
            const Votes added = isPlayed ? addedTo(thing, id) : Votes{};
            if (now == before && added == Votes{})
                continue;
            const bool isLowered = stands && question && ancestry_.hasLowered(*old, *question);
            if (isLowered && added == Votes{})
                continue;
            if (stands && isCorrection(now, added, before, edited_.contains(cellOf(thing, id)))) {
                changes_.corrections.push_back({name, {questionTexts_[id], now.yes > now.no}});
                continue;
            }
            if (const Votes more = positivePart(added.yes, added.no); more != Votes{})
                tally.changes.push_back({questionTexts_[id], more});
            if (const Votes more = positivePart(now.yes - before.yes, now.no - before.no);
                more != Votes{} && !isLowered)
                excess.changes.push_back({questionTexts_[id], more});
        }
        if (tally.plays > 0 || !tally.changes.empty())
            changes_.tallies.push_back(std::move(tally));
        if (excess.plays > 0 || !excess.changes.empty() || excess.profile)
            changes_.excesses.push_back(std::move(excess));
    }

    const Origin& origin_;
    Ancestry& ancestry_;
    const Deck& copy_;
    const Facts& old_;
    const Facts& facts_;
    Alignment alignment_;
    TextTable taught_;                     // By the new edits,
    std::map<std::uint64_t, Votes> added_; // and what they added to each cell of the copy's facts.
    std::set<std::uint64_t> edited_;       // The cells that they changed other than by a game.
    TextTable renamed_;
    std::vector<TextId> namesakes_; // The origin's things, by the ids of `renamed_`.

    // By the ids of the copy's facts.
    std::vector<std::string> questionTexts_;
    std::vector<std::optional<TextId>> questions_;
    bool idsAgree_ = true;

    Changes changes_;
};

} // namespace

Changes changesToMerge(const Origin& origin, Ancestry& ancestry, const Deck& copy) {
    return Gatherer(origin, ancestry, copy).run();
}

} // namespace twenty
