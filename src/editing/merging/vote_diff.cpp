#include "editing/merging/vote_diff.hpp"

#include <algorithm>

#include "game/smart_game.hpp"

namespace twenty {
namespace {

std::int32_t boundedSum(std::int32_t one, std::int32_t other) {
    return static_cast<std::int32_t>(
        std::clamp<std::int64_t>(std::int64_t{one} + other, -Facts::maxCount, Facts::maxCount));
}

// What was added, as far as it is still there.
Votes within(Votes added, Votes now) {
    return {std::clamp(added.yes, 0, now.yes), std::clamp(added.no, 0, now.no)};
}

bool isFirm(Votes votes, bool yes) {
    return (yes ? votes.no : votes.yes) == 0 && (yes ? votes.yes : votes.no) >= votesOfCorrection;
}

// With no past to say so, a correction shows only by the very votes that it leaves.
bool looksCorrected(Votes now) {
    return now == Votes{votesOfCorrection, 0} || now == Votes{0, votesOfCorrection};
}

} // namespace

VoteDiff::VoteDiff(const Facts& origin, const Ancestry& ancestry, const Facts& copy,
                   std::vector<std::string> questions, const std::vector<const PastEdit*>& edits)
    : old_(origin), ancestry_(ancestry), facts_(copy), questions_(std::move(questions)) {
    for (TextId id = 0; id < questions_.size(); ++id) {
        oldQuestions_.push_back(old_.questions().find(questions_[id]));
        idsAgree_ = idsAgree_ && (oldQuestions_.back() == id || id >= old_.questions().size());
    }
    for (const PastEdit* edit : edits)
        for (const Tally& tally : edit->tallies)
            read(tally);
}

void VoteDiff::read(const Tally& tally) {
    const auto thing = facts_.things().find(tally.thing);
    if (!thing || tally.kind == Tally::Kind::Upkeep)
        return;
    EditedThing& edited = edited_[*thing];
    edited.plays = boundedSum(edited.plays, tally.plays);
    for (const auto& [text, votes] : tally.changes) {
        if (const auto question = facts_.questions().find(text)) {
            auto& [added, isCorrected] = edited.answers[*question];
            added = {boundedSum(added.yes, votes.yes), boundedSum(added.no, votes.no)};
            isCorrected |= tally.kind == Tally::Kind::Correction;
        }
    }
}

// Nearly every thing of a large deck is untouched, and this tells so without spelling it out.
bool VoteDiff::hasSameVotes(TextId thing, TextId old) const {
    const AbridgedFacts ours = facts_.abridged(thing);
    const AbridgedFacts theirs = old_.abridged(old);
    return idsAgree_ && ours.complete == theirs.complete &&
           std::ranges::equal(ours.listed, theirs.listed, [&](const Fact& one, const Fact& other) {
               return oldQuestions_[one.question] == other.question && one.votes == other.votes;
           });
}

void VoteDiff::find(TextId thing, const std::string& name, Basis basis, Changes& changes) const {
    static const EditedThing unedited;
    const EditedThing& edited = edited_.contains(thing) ? edited_.at(thing) : unedited;
    std::optional<TextId> old = old_.things().find(name);
    if (basis == Basis::Nothing)
        old.reset();
    const std::int32_t morePlays = facts_.plays(thing) - (old ? old_.plays(*old) : 0);
    if (old && &edited == &unedited && morePlays == 0 && hasSameVotes(thing, *old))
        return;

    const bool isExact = basis == Basis::Ancestor || basis == Basis::Nothing;
    const bool stands = old ? basis != Basis::NewThing : basis == Basis::Relative;
    Tally tally{name, isExact ? morePlays : std::max(edited.plays, 0), {}};
    Tally excess{name, isExact ? 0 : std::max(morePlays, 0), {}};
    if (basis == Basis::NewThing && facts_.profile(thing) != ThingProfile{})
        excess.profile = facts_.profile(thing);
    for (const auto& [id, now] : facts_.about(thing)) {
        const auto question = old ? oldQuestions_[id] : std::nullopt;
        const Votes before = question ? old_.votesAt(*old, *question) : Votes{};
        const auto entry = edited.answers.find(id);
        const bool isEdited = entry != edited.answers.end();
        // What the origin has corrected or forgotten rises only by new replies.
        const bool isLowered =
            !isExact && stands && question && ancestry_.hasLowered(*old, *question);
        if (!isEdited && (now == before || isLowered))
            continue;
        const auto yes = leanOf(now);
        const bool isCorrection = stands && yes && now != before && !isFirm(before, *yes) &&
                                  (isEdited ? entry->second.isCorrected : looksCorrected(now));
        if (isCorrection)
            changes.corrections.push_back({name, {questions_[id], *yes}});
        if (isCorrection && !isExact)
            continue;
        const Votes gain{now.yes - before.yes, now.no - before.no};
        const Votes own = isExact ? gain : isEdited ? within(entry->second.added, now) : Votes{};
        if (own != Votes{})
            tally.changes.push_back({questions_[id], own});
        if (!isExact && !isLowered && basis != Basis::OtherGrades && within(gain, now) != Votes{})
            excess.changes.push_back({questions_[id], within(gain, now)});
    }
    if (tally.plays != 0 || !tally.changes.empty())
        changes.tallies.push_back(std::move(tally));
    if (excess.plays > 0 || !excess.changes.empty() || excess.profile)
        changes.excesses.push_back(std::move(excess));
}

} // namespace twenty
