#include "game/smart/strategy.hpp"

#include <algorithm>

namespace twenty::smart {

Move chooseMove(Model& model, const Belief& belief, Allowance left, std::uint32_t /*seed*/) {
    const std::vector<TextId> best = belief.best(1);
    if (best.empty())
        return {};
    const float confidence = belief.chances()[best[0]];
    const Move guess{Move::Kind::Guess, best[0], confidence};
    if (left.guesses > 0 && (confidence > 0.9F || left.prompts <= left.guesses))
        return guess;

    std::vector<float> yes(model.evidence().questionCount());
    std::vector<float> doubt(yes.size());
    for (TextId thing = 0; thing < belief.chances().size(); ++thing) {
        const float weight = belief.chances()[thing];
        for (const Forecast& forecast : model.forecasts(thing)) {
            const Forecast& usual = model.usual(forecast.question);
            yes[forecast.question] += weight * (forecast.chance - usual.chance);
            doubt[forecast.question] += weight * (forecast.entropy - usual.entropy);
        }
    }
    std::vector<float> gains;
    for (TextId question = 0; question < yes.size(); ++question) {
        const Forecast& usual = model.usual(question);
        gains.push_back(entropy(usual.chance + yes[question]) - usual.entropy - doubt[question]);
    }
    for (const Answer& answer : belief.answers())
        gains[answer.question] = 0;
    const auto top = std::ranges::max_element(gains);
    if (top != gains.end() && *top > 1e-3F)
        return {Move::Kind::Ask, static_cast<TextId>(top - gains.begin()), confidence};
    return left.guesses > 0 ? guess : Move{Move::Kind::GiveUp, 0, confidence};
}

} // namespace twenty::smart
