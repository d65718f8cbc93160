#include "game/smart/belief.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace twenty::smart {
namespace {

constexpr float shareOfFollowers = 0.03F;

// In votes. Paths alone never give a lead of this size.
constexpr float leadThatSettles = 5;

// No run of replies rounds a chance down to 0: only a wrong guess does that.
constexpr float leastChance = 1e-25F;

// How much more often a judge hedges where yes and no are even, and leans the wrong way.
constexpr float hedging = 0.5F;
constexpr float leaningWrong = 0.12F;
constexpr float shruggingWhenEven = 2;

float chanceOfReply(Reply reply, float yes) {
    const float evenness = 4 * yes * (1 - yes);
    if (reply == Reply::DontKnow)
        return judgeShrugs * (1 + shruggingWhenEven * evenness);
    const float agrees = reply < Reply::DontKnow ? yes : 1 - yes;
    if (reply == Reply::Yes || reply == Reply::No)
        return (1 - judgeShrugs) * agrees;
    return (agrees + leaningWrong * (1 - agrees) + hedging * evenness) / (1 + hedging);
}

// What has been played or taught far more often than the rest is likelier to come again.
std::vector<float> popularity(const Evidence& evidence) {
    const Catalog& catalog = evidence.catalog();
    const auto things = static_cast<float>(evidence.thingCount());
    const float manyLeaves = 2 * static_cast<float>(catalog.leaves.size()) / things;
    float manyPlays = 2;
    for (TextId thing = 0; thing < evidence.thingCount(); ++thing)
        manyPlays += static_cast<float>(evidence.plays(thing)) / things;

    std::vector<float> weights(evidence.thingCount());
    for (TextId thing = 0; thing < weights.size(); ++thing) {
        const auto leaves = static_cast<float>(catalog.leavesOfThing[thing].size());
        const auto plays = static_cast<float>(evidence.plays(thing));
        weights[thing] = std::max(1.0F, leaves / manyLeaves) * std::sqrt(1 + plays / manyPlays);
    }
    return weights;
}

// For each thing, the answer that players have put beyond doubt, whatever its paths say.
std::vector<std::optional<bool>> settledAnswers(const Evidence& evidence, TextId question) {
    std::vector<std::optional<bool>> settled(evidence.thingCount());
    for (const Cell& cell : evidence.ofQuestion(question))
        if (cell.votes * std::abs(2 * cell.share - 1) >= leadThatSettles)
            settled[cell.id] = cell.share > 0.5F;
    return settled;
}

float sum(const std::vector<float>& values) {
    return static_cast<float>(std::accumulate(values.begin(), values.end(), 0.0));
}

void scale(std::vector<float>& weights, float factor) {
    for (float& weight : weights)
        weight = weight > 0 ? std::max(weight * factor, leastChance) : 0;
}

} // namespace

Votes votesOf(Reply reply) {
    if (reply == Reply::DontKnow)
        return {};
    const auto no = static_cast<std::int32_t>(reply);
    return {wholeVote - no, no};
}

std::optional<bool> leaning(Reply reply) {
    return reply == Reply::DontKnow ? std::nullopt : std::optional(reply < Reply::DontKnow);
}

std::vector<TextId> greatest(const std::vector<float>& values, std::size_t most) {
    std::vector<TextId> best;
    for (TextId id = 0; id < values.size() && most > 0; ++id) {
        if (values[id] <= (best.size() < most ? 0 : values[best.back()]))
            continue;
        const auto smaller = [&](TextId other) { return values[other] < values[id]; };
        best.insert(std::ranges::find_if(best, smaller), id);
        best.resize(std::min(best.size(), most));
    }
    return best;
}

Belief::Belief(const Model& model)
    : model_(&model), judged_(popularity(model.evidence())),
      followed_(model.evidence().catalog().leaves.size(), 1) {
    scale(judged_, (1 - shareOfFollowers) / sum(judged_));
    scale(followed_, shareOfFollowers / sum(followed_));
    normalise();
}

void Belief::hear(Answer answer) {
    answers_.push_back(answer);
    const std::vector<float> yes = model_->chances(answer.question);
    for (TextId thing = 0; thing < yes.size(); ++thing)
        judged_[thing] *= chanceOfReply(answer.reply, yes[thing]);
    hearAsFollower(answer);
    normalise();
}

void Belief::hearAsFollower(Answer answer) {
    const std::optional<bool> said = leaning(answer.reply);
    const auto chanceIf = [&](std::optional<bool> due) {
        // A path leaves no room for "probably".
        const bool isDue =
            said == due && answer.reply != Reply::Probably && answer.reply != Reply::ProbablyNot;
        return isDue ? 1 - 2 * followerSlips : followerSlips;
    };
    const Evidence& evidence = model_->evidence();
    const std::vector<std::optional<bool>> settled = settledAnswers(evidence, answer.question);
    std::uint32_t leaf = 0;
    const auto weighUpTo = [&](std::size_t end, std::optional<bool> onPath) {
        for (; leaf < end; ++leaf) {
            const std::optional<bool> overruling = settled[evidence.catalog().leaves[leaf].thing];
            followed_[leaf] *= chanceIf(onPath && overruling ? overruling : onPath);
        }
    };
    for (const Fork& fork : evidence.catalog().forks) {
        if (fork.question == answer.question && !fork.repeats) {
            weighUpTo(fork.firstYes, std::nullopt);
            weighUpTo(fork.firstNo, true);
            weighUpTo(fork.end, false);
        }
    }
    weighUpTo(followed_.size(), std::nullopt);
}

void Belief::ruleOut(TextId thing) {
    ruledOut_.push_back(thing);
    judged_[thing] = 0;
    for (const std::uint32_t leaf : model_->evidence().catalog().leavesOfThing[thing])
        followed_[leaf] = 0;
    normalise();
}

void Belief::normalise() {
    const float following = sum(followed_);
    const float factor = 1 / std::max(following + sum(judged_), leastChance);
    scale(judged_, factor);
    scale(followed_, factor);
    following_ = following * factor;
    chances_ = judged_;
    const std::vector<Leaf>& leaves = model_->evidence().catalog().leaves;
    for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf)
        chances_[leaves[leaf].thing] += followed_[leaf];
}

} // namespace twenty::smart
