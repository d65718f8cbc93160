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

Votes Facts::votes(std::string_view thing, std::string_view question) const {
    const auto thingId = things_.find(thing);
    const auto questionId = questions_.find(question);
    if (!thingId || !questionId)
        return {};
    const auto facts = about(*thingId);
    const auto fact = std::ranges::lower_bound(facts, *questionId, {}, &Fact::question);
    return fact != facts.end() && fact->question == *questionId ? fact->votes : Votes{};
}

Votes Facts::addVotes(TextId thing, TextId question, Votes change) {
    auto& facts = records_[thing].facts;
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
    size_ = size_ - records_[thing].facts.size() + kept;
    records_[thing].facts = std::move(facts);
}

std::int32_t Facts::addPlays(TextId thing, std::int32_t change) {
    return addWithinBounds(records_[thing].plays, change);
}

bool Facts::includes(const Facts& other) const {
    for (TextId thing = 0; thing < other.things_.size(); ++thing) {
        const std::string& name = other.things_.text(thing);
        const auto ours = things_.find(name);
        if ((ours ? plays(*ours) : 0) != other.plays(thing))
            return false;
        for (const Fact& fact : other.about(thing))
            if (votes(name, other.questions_.text(fact.question)) != fact.votes)
                return false;
    }
    return true;
}

} // namespace twenty
