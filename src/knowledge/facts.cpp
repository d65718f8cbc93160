#include "knowledge/facts.hpp"

#include <algorithm>
#include <utility>

namespace twenty {
namespace {

std::int32_t addWithinBounds(std::int32_t& count, std::int32_t change) {
    const std::int32_t made = std::clamp(change, -count, Facts::maxCount - count);
    count += made;
    return made;
}

} // namespace

TextId Facts::addThing(std::string_view text) {
    const TextId thing = things_.add(text);
    records_.resize(things_.size());
    return thing;
}

TextId Facts::addQuestion(std::string_view text) {
    const TextId question = questions_.add(text);
    trust_.resize(questions_.size());
    return question;
}

const ThingProfile& Facts::profile(TextId thing) const {
    static const ThingProfile none;
    return thing < profiles_.size() ? profiles_[thing] : none;
}

void Facts::setProfile(TextId thing, ThingProfile profile) {
    if (profile == this->profile(thing))
        return;
    profiles_.resize(std::max<std::size_t>(profiles_.size(), thing + 1));
    profiles_[thing] = std::move(profile);
}

std::size_t Facts::Record::size() const {
    const auto later = std::ranges::lower_bound(facts, complete, {}, &Fact::question);
    return complete + static_cast<std::size_t>(facts.end() - later);
}

std::span<const Fact> Facts::about(TextId thing) const {
    const Record& record = records_[thing];
    if (record.complete == 0)
        return record.facts;
    if (std::vector<Fact>& all = record.spelledOut; all.empty()) {
        all.resize(record.size());
        for (TextId question = 0; question < record.complete; ++question)
            all[question] = {question, plainNo};
        std::size_t next = record.complete;
        for (const Fact& fact : record.facts)
            all[fact.question < record.complete ? fact.question : next++] = fact;
    }
    return record.spelledOut;
}

Votes Facts::votes(std::string_view thing, std::string_view question) const {
    const auto thingId = things_.find(thing);
    const auto questionId = questions_.find(question);
    return thingId && questionId ? votesAt(*thingId, *questionId) : Votes{};
}

Votes Facts::votesAt(TextId thing, TextId question) const {
    const Record& record = records_[thing];
    const auto& facts = record.spelledOut.empty() ? record.facts : record.spelledOut;
    // In a row with no gaps, a question's id is its place.
    if (question < facts.size() && facts[question].question == question)
        return facts[question].votes;
    const auto fact = std::ranges::lower_bound(facts, question, {}, &Fact::question);
    if (fact != facts.end() && fact->question == question)
        return fact->votes;
    return question < record.complete ? plainNo : Votes{};
}

Votes Facts::addVotes(TextId thing, TextId question, Votes change) {
    Record& record = records_[thing];
    if (record.complete > 0) {
        about(thing);
        record.facts = std::exchange(record.spelledOut, {});
        record.complete = 0;
    }
    auto& facts = record.facts;
    auto fact = std::ranges::lower_bound(facts, question, {}, &Fact::question);
    if (fact == facts.end() || fact->question != question) {
        fact = facts.insert(fact, {question, {}});
        ++size_;
    }
    const Votes made{addWithinBounds(fact->votes.yes, change.yes),
                     addWithinBounds(fact->votes.no, change.no)};
    if (fact->votes == Votes{}) {
        facts.erase(fact);
        --size_;
    }
    return made;
}

void Facts::setVotes(TextId thing, std::vector<Fact> facts) {
    setVotes(thing, std::move(facts), 0);
}

void Facts::setVotes(TextId thing, std::vector<Fact> facts, TextId complete) {
    if (!std::ranges::is_sorted(facts, {}, &Fact::question))
        std::ranges::sort(facts, {}, &Fact::question);
    std::size_t kept = 0;
    for (const Fact fact : facts) {
        if (kept > 0 && facts[kept - 1].question == fact.question) {
            addWithinBounds(facts[kept - 1].votes.yes, fact.votes.yes);
            addWithinBounds(facts[kept - 1].votes.no, fact.votes.no);
        } else if (fact.votes != Votes{}) {
            facts[kept++] = fact;
        }
    }
    facts.resize(kept);
    Record& record = records_[thing];
    size_ -= record.size();
    record = {std::move(facts), complete, record.plays, {}};
    size_ += record.size();
}

std::int32_t Facts::addPlays(TextId thing, std::int32_t change) {
    return addWithinBounds(records_[thing].plays, change);
}

bool Facts::includes(const Facts& other) const {
    std::vector<std::optional<TextId>> questions(other.questions_.size());
    for (TextId theirs = 0; theirs < questions.size(); ++theirs) {
        const auto ours = questions[theirs] = questions_.find(other.questions_.text(theirs));
        if ((ours ? trust(*ours) : 0) != other.trust(theirs))
            return false;
    }
    for (TextId theirs = 0; theirs < other.things_.size(); ++theirs) {
        const auto ours = things_.find(other.things_.text(theirs));
        if ((ours ? plays(*ours) : 0) != other.plays(theirs) ||
            (ours ? profile(*ours) : ThingProfile{}) != other.profile(theirs))
            return false;
        for (const auto& [question, votes] : other.about(theirs))
            if (!ours || !questions[question] || votesAt(*ours, *questions[question]) != votes)
                return false;
    }
    return true;
}

} // namespace twenty
