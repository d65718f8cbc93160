#include "knowledge/answers.hpp"

#include <algorithm>
#include <numeric>

namespace twenty {
namespace {

// After so many things with no exception, the next is one about once in forty times.
constexpr std::size_t thingsInRule = 40;

using Things = std::vector<TextId>;

// One that is evenly split may have been given either reply, so it stays.
Things thoseSaying(const Facts& facts, Things things, TextId question, bool yes) {
    std::erase_if(things,
                  [&](TextId thing) { return leanOf(facts.votesAt(thing, question)) == !yes; });
    return things;
}

std::optional<bool> ruleAmong(const Facts& facts, const Things& things, TextId question) {
    std::optional<bool> rule;
    std::size_t count = 0;
    for (const TextId thing : things) {
        const Votes votes = facts.votesAt(thing, question);
        if (votes == Votes{})
            continue;
        if (!leanOf(votes) || (rule && rule != leanOf(votes)))
            return std::nullopt;
        rule = leanOf(votes);
        ++count;
    }
    return count >= thingsInRule ? rule : std::nullopt;
}

} // namespace

void Answers::set(std::string_view thing, std::string_view question, bool yes) {
    said_.addVotes(said_.addThing(thing), said_.addQuestion(question),
                   yes ? Votes{1, -Facts::maxCount} : Votes{-Facts::maxCount, 1});
}

void Answers::add(std::string_view thing, std::string_view question, bool yes) {
    if (!leanOf(said_.votes(thing, question)))
        set(thing, question, yes);
}

std::optional<bool> Answers::of(std::string_view thing, std::string_view question) const {
    const std::optional<bool> yes = leanOf(said_.votes(thing, question));
    return yes ? yes : leanOf(facts_.votes(thing, question));
}

std::optional<bool> Answers::following(std::string_view thing, std::string_view question) const {
    const auto wanted = facts_.questions().find(question);
    if (!wanted || facts_.trust(*wanted) == 0)
        return std::nullopt;
    Things alike(facts_.things().size());
    std::iota(alike.begin(), alike.end(), TextId{0});
    // A yes narrows most, so those come first, as far as they leave enough things to go by.
    for (const bool yes : {true, false}) {
        for (const Facts* source : {&said_, &facts_}) {
            const auto id = source->things().find(thing);
            for (const Fact& fact : id ? source->about(*id) : std::span<const Fact>()) {
                const auto known = facts_.questions().find(source->questions().text(fact.question));
                if (!known || leanOf(fact.votes) != yes)
                    continue;
                if (Things fewer = thoseSaying(facts_, alike, *known, yes);
                    fewer.size() >= thingsInRule)
                    alike = std::move(fewer);
            }
        }
    }
    return ruleAmong(facts_, alike, *wanted);
}

} // namespace twenty
