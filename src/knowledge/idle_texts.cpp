#include "knowledge/idle_texts.hpp"

#include <algorithm>

namespace twenty {
namespace {

std::vector<bool> questionsInUse(const Facts& facts) {
    std::vector<bool> isUsed = facts.questionsWithVotes();
    for (TextId question = 0; question < isUsed.size(); ++question) {
        const QuestionProfile& profile = facts.questionProfile(question);
        if (facts.trust(question) > 0 || profile != QuestionProfile{})
            isUsed[question] = true;
        for (const auto* keys : {&profile.scope.anyOf, &profile.scope.noneOf})
            for (const TextId key : *keys)
                isUsed[key] = true;
    }
    return isUsed;
}

bool isInUse(const Facts& facts, TextId thing) {
    const auto [listed, complete] = facts.abridged(thing);
    return complete > 0 || !listed.empty() || facts.plays(thing) > 0 ||
           facts.profile(thing) != ThingProfile{};
}

} // namespace

std::optional<Facts> withoutIdleTexts(const Facts& facts) {
    const std::vector<bool> isUsed = questionsInUse(facts);
    std::vector<TextId> things;
    for (TextId thing = 0; thing < facts.things().size(); ++thing)
        if (isInUse(facts, thing))
            things.push_back(thing);
    if (things.size() == facts.things().size() && std::ranges::count(isUsed, false) == 0)
        return std::nullopt;

    Facts kept;
    std::vector<TextId> ids(isUsed.size());
    for (TextId question = 0; question < ids.size(); ++question)
        if (isUsed[question])
            ids[question] = kept.addQuestion(facts.questions().text(question));
    for (TextId question = 0; question < ids.size(); ++question) {
        if (!isUsed[question])
            continue;
        QuestionProfile profile = facts.questionProfile(question);
        profile.scope = profile.scope.renamed([&](TextId key) { return ids[key]; });
        kept.setQuestionProfile(ids[question], std::move(profile));
        kept.setTrust(ids[question], facts.trust(question));
    }
    for (const TextId thing : things) {
        const TextId id = kept.addThing(facts.things().text(thing));
        kept.setProfile(id, facts.profile(thing));
        kept.addPlays(id, facts.plays(thing));
        // The questions below `complete` all have votes, so keep their ids.
        const auto [listed, complete] = facts.abridged(thing);
        std::vector<Fact> votes(listed.begin(), listed.end());
        for (Fact& fact : votes)
            fact.question = ids[fact.question];
        kept.setVotes(id, std::move(votes), complete);
    }
    return kept;
}

} // namespace twenty
