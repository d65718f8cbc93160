#include "game/smart/follow_ups.hpp"

#include <algorithm>
#include <cmath>

namespace twenty::smart {

std::vector<TextId> followUps(Model& model, std::optional<TextId> thing,
                              const std::vector<TextId>& rivals, const std::vector<Answer>& asked,
                              std::size_t most) {
    std::vector<float> worth(model.evidence().questionCount());
    for (const TextId rival : rivals)
        for (const Cell& cell : model.evidence().ofThing(rival))
            worth[cell.id] += model.usual(cell.id).entropy;
    if (thing)
        for (const Cell& cell : model.evidence().ofThing(*thing))
            worth[cell.id] = 0;
    for (const Answer& answer : asked)
        worth[answer.question] = 0;
    std::vector<TextId> chosen;
    while (chosen.size() < most) {
        const auto top = std::ranges::max_element(worth);
        if (top == worth.end() || *top <= 0)
            break;
        chosen.push_back(static_cast<TextId>(top - worth.begin()));
        *top = 0;
    }
    return chosen;
}

bool canTellApart(const Evidence& evidence, TextId thing, TextId rival) {
    return std::ranges::any_of(evidence.ofThing(thing), [&](const Cell& cell) {
        return std::abs(cell.share - evidence.at(rival, cell.id).share) > 0.75F;
    });
}

} // namespace twenty::smart
