#include "game/smart/follow_ups.hpp"

#include <algorithm>
#include <cmath>

namespace twenty::smart {
namespace {

constexpr float clearDifference = 0.6F;
constexpr int differencesThatTell = 5;

// A question on which the rivals' chances vary less than this is not worth the player's time.
constexpr float leastVariance = 0.01F;

// Each rival counts this much of the one before.
constexpr float fadingOfRivals = 0.85F;

std::vector<float> chancesFor(Model& model, TextId thing) {
    std::vector<float> chances(model.evidence().questionCount());
    for (TextId question = 0; question < chances.size(); ++question)
        chances[question] = model.usual(question).chance;
    for (const Forecast& forecast : model.forecasts(thing))
        chances[forecast.question] = forecast.chance;
    return chances;
}

void dropAnswered(std::vector<float>& merits, const std::vector<Answer>& asked) {
    for (const Answer& answer : asked) {
        merits[answer.question] = 0;
        for (const TextId question : answer.implied)
            merits[question] = 0;
    }
}

} // namespace

std::vector<TextId> followUps(Model& model, TextId thing, const std::vector<TextId>& rivals,
                              const std::vector<Answer>& asked, std::size_t most) {
    const std::vector<float> own = chancesFor(model, thing);
    std::vector<float> merits(own.size());
    float weight = 1;
    for (const TextId rival : rivals) {
        const std::vector<float> other = chancesFor(model, rival);
        for (TextId question = 0; question < own.size(); ++question) {
            const float difference = own[question] - other[question];
            merits[question] += weight * difference * difference;
        }
        weight *= fadingOfRivals;
    }
    for (const Cell& cell : model.evidence().ofThing(thing))
        merits[cell.id] /= 1 + cell.votes;
    dropAnswered(merits, asked);
    return greatest(merits, most);
}

std::vector<TextId> followUpsForNewThing(Model& model, const std::vector<TextId>& rivals,
                                         const std::vector<Answer>& asked, std::size_t most) {
    // It will borrow its rivals' answers, so it needs its own where they disagree.
    const std::size_t questions = model.evidence().questionCount();
    std::vector<float> means(questions);
    std::vector<float> merits(questions);
    const float weight = 1 / static_cast<float>(std::max<std::size_t>(rivals.size(), 1));
    for (const TextId rival : rivals) {
        const std::vector<float> chances = chancesFor(model, rival);
        for (TextId question = 0; question < questions; ++question) {
            means[question] += weight * chances[question];
            merits[question] += weight * chances[question] * chances[question];
        }
    }
    for (TextId question = 0; question < questions; ++question)
        merits[question] -= means[question] * means[question] + leastVariance;
    dropAnswered(merits, asked);
    return greatest(merits, most);
}

bool canTellApart(Model& model, TextId thing, TextId rival) {
    const std::vector<float> own = chancesFor(model, thing);
    const std::vector<float> other = chancesFor(model, rival);
    int differences = 0;
    for (TextId question = 0; question < own.size(); ++question)
        differences += std::abs(own[question] - other[question]) > clearDifference ? 1 : 0;
    return differences >= differencesThatTell;
}

} // namespace twenty::smart
