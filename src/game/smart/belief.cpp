#include "game/smart/belief.hpp"

#include <algorithm>

namespace twenty::smart {

Votes votesOf(Reply reply) {
    if (reply == Reply::DontKnow)
        return {};
    const auto no = static_cast<std::int32_t>(reply);
    return {wholeVote - no, no};
}

std::optional<bool> leaning(Reply reply) {
    return reply == Reply::DontKnow ? std::nullopt : std::optional(reply < Reply::DontKnow);
}

Belief::Belief(const Model& model) : model_(&model), chances_(model.evidence().thingCount(), 1) {
    normalise();
}

void Belief::hear(Answer answer) {
    answers_.push_back(answer);
    const float no = static_cast<float>(answer.reply) / wholeVote;
    const std::vector<float> yes = model_->chances(answer.question);
    for (std::size_t thing = 0; thing < yes.size(); ++thing)
        chances_[thing] *= (1 - no) * yes[thing] + no * (1 - yes[thing]);
    normalise();
}

void Belief::ruleOut(TextId thing) {
    ruledOut_.push_back(thing);
    chances_[thing] = 0;
    normalise();
}

void Belief::normalise() {
    float total = 0;
    for (const float chance : chances_)
        total += chance;
    for (float& chance : chances_)
        chance = chance > 0 ? std::max(chance / total, 1e-30F) : 0;
}

std::vector<TextId> Belief::best(std::size_t most) const {
    std::vector<TextId> best;
    for (TextId thing = 0; thing < chances_.size(); ++thing) {
        if (chances_[thing] <= (best.size() < most ? 0 : chances_[best.back()]))
            continue;
        const auto worse = [&](TextId other) { return chances_[other] < chances_[thing]; };
        best.insert(std::ranges::find_if(best, worse), thing);
        best.resize(std::min(best.size(), most));
    }
    return best;
}

} // namespace twenty::smart
