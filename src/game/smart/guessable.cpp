#include "game/smart/guessable.hpp"

#include <algorithm>

namespace twenty::smart {
namespace {

// People differ too often on a question that is trusted less.
constexpr std::uint8_t leastTrust = 4;

// If the likeliest thing is this many times as likely as any that fits, the other replies all but
// prove a slip, and a thing that fits would go against more of them.
constexpr float oddsOfSlip = 100;

std::vector<Answer> repliesOnSort(const Model& model, const Belief& belief) {
    std::vector<Answer> found;
    for (const Answer& answer : belief.answersSinceClose())
        if ((answer.reply == Reply::Yes || answer.reply == Reply::No) &&
            model.scopes().tellsSort(answer.question) &&
            model.evidence().trust(answer.question) >= leastTrust)
            found.push_back({answer.question, answer.reply});
    return found;
}

} // namespace

std::optional<TextId> bestGuess(const Model& model, const Belief& belief) {
    const std::vector<float>& chances = belief.chances();
    const std::vector<TextId> likeliest = greatest(chances, 1);
    if (likeliest.empty())
        return std::nullopt;
    const std::vector<Answer> told = repliesOnSort(model, belief);
    const auto fits = [&](TextId thing) {
        return std::ranges::none_of(told, [&](const Answer& answer) {
            const float share = model.evidence().at(thing, answer.question).share;
            return share == (answer.reply == Reply::Yes ? 0 : 1);
        });
    };
    if (fits(likeliest.front()))
        return likeliest.front();

    TextId best = likeliest.front();
    float toBeat = chances[best] / oddsOfSlip;
    for (TextId thing = 0; thing < chances.size(); ++thing) {
        if (chances[thing] > toBeat && fits(thing)) {
            best = thing;
            toBeat = chances[thing];
        }
    }
    return best;
}

} // namespace twenty::smart
