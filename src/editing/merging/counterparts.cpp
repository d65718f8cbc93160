#include "editing/merging/counterparts.hpp"

#include <functional>

#include "editing/fact_steps.hpp"

namespace twenty {
namespace {

// The things of a deck, or its questions, and how many facts each has.
struct Side {
    const TextTable& texts;
    std::vector<std::size_t> facts;
};

Side thingsOf(const Facts& facts) {
    Side side{facts.things(), std::vector<std::size_t>(facts.things().size())};
    for (TextId thing = 0; thing < side.facts.size(); ++thing)
        side.facts[thing] = facts.about(thing).size();
    return side;
}

Side questionsOf(const Facts& facts) {
    Side side{facts.questions(), std::vector<std::size_t>(facts.questions().size())};
    for (TextId thing = 0; thing < facts.things().size(); ++thing)
        for (const Fact& fact : facts.about(thing))
            ++side.facts[fact.question];
    return side;
}

void pairByText(const Side& origin, const Side& copy, std::vector<std::optional<TextId>>& pairs,
                std::vector<bool>& isGone) {
    for (const std::size_t facts : origin.facts)
        isGone.push_back(facts > 0);
    for (TextId id = 0; id < copy.texts.size(); ++id) {
        pairs.push_back(origin.texts.find(copy.texts.text(id)));
        if (pairs.back() && copy.facts[id] > 0)
            isGone[*pairs.back()] = false;
    }
}

// A new text takes the place of the missing one whose facts it most agrees with, if that is more
// than half of those that it has, and it has at least half as many.
void pairByFacts(const Side& origin, const Side& copy, std::vector<std::optional<TextId>>& pairs,
                 std::vector<bool>& isGone,
                 const std::function<std::size_t(TextId old, TextId now)>& agreements) {
    for (TextId id = 0; id < pairs.size(); ++id) {
        if (pairs[id] || copy.facts[id] == 0)
            continue;
        std::size_t most = copy.facts[id] / 2;
        for (TextId old = 0; old < isGone.size(); ++old) {
            if (!isGone[old] || 2 * copy.facts[id] < origin.facts[old])
                continue;
            if (const std::size_t found = agreements(old, id); found > most) {
                most = found;
                pairs[id] = old;
            }
        }
        if (pairs[id])
            isGone[*pairs[id]] = false;
    }
}

} // namespace

Counterparts::Counterparts(const Facts& origin, const Facts& copy) {
    const Side oldThings = thingsOf(origin);
    const Side newThings = thingsOf(copy);
    const Side oldQuestions = questionsOf(origin);
    const Side newQuestions = questionsOf(copy);
    pairByText(oldThings, newThings, things, isThingGone);
    pairByText(oldQuestions, newQuestions, questions, isQuestionGone);

    const auto agree = [](Votes old, Votes now) -> std::size_t {
        return old != Votes{} && now != Votes{} && leanOf(old) == leanOf(now) ? 1 : 0;
    };
    pairByFacts(oldThings, newThings, things, isThingGone, [&](TextId old, TextId now) {
        std::size_t count = 0;
        for (const auto& [question, votes] : copy.about(now))
            if (questions[question])
                count += agree(origin.votesAt(old, *questions[question]), votes);
        return count;
    });
    pairByFacts(oldQuestions, newQuestions, questions, isQuestionGone, [&](TextId old, TextId now) {
        std::size_t count = 0;
        for (TextId thing = 0; thing < things.size(); ++thing)
            if (things[thing])
                count += agree(origin.votesAt(*things[thing], old), copy.votesAt(thing, now));
        return count;
    });
}

} // namespace twenty
