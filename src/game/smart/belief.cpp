#include "game/smart/belief.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace twenty::smart {
namespace {

constexpr float shareOfFollowers = 0.03F;
constexpr float shareOfCareful = 0.15F;

// In votes. Paths alone never give a lead of this size.
constexpr float leadThatSettles = 5;

// No run of replies rounds a chance down to 0: only a wrong guess does that.
constexpr float leastChance = 1e-25F;

// Not 0, since a player may draw the line elsewhere, and take a dragon for an animal.
constexpr float weightOutsideScope = 1e-4F;

// After "close", this much goes to the things that are a kind of the guess, if there are any.
constexpr float shareOfItsKind = 0.92F;

// For the rest, a thing's weight falls with its rank in likeness to the guess, and is halved by
// this rank.
constexpr float closeThings = 20;
constexpr float weightOfUnlike = 0.003F;
constexpr std::size_t rankedThings = 400;

// For each thing, the answer that players have put beyond doubt, whatever its paths say.
std::vector<std::optional<bool>> settledAnswers(const Evidence& evidence, TextId question) {
    std::vector<std::optional<bool>> settled(evidence.thingCount());
    for (const Cell& cell : evidence.ofQuestion(question))
        if (cell.votes * std::abs(2 * cell.share - 1) >= leadThatSettles)
            settled[cell.id] = cell.share > 0.5F;
    return settled;
}

std::vector<float> closenessTo(const Evidence& evidence, TextId thing) {
    std::vector<float> weights(evidence.thingCount(), weightOfUnlike);
    float rank = 0;
    for (const TextId other : greatest(likenessTo(evidence, thing), rankedThings)) {
        const float distance = rank++ / closeThings;
        weights[other] += 1 / (1 + distance * distance);
    }
    return weights;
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
    const std::int32_t no =
        reply == Reply::Sometimes ? wholeVote / 2 : static_cast<std::int32_t>(reply);
    return {wholeVote - no, no};
}

std::optional<bool> leaning(Reply reply) {
    const Votes votes = votesOf(reply);
    return votes.yes == votes.no ? std::nullopt : std::optional(votes.yes > votes.no);
}

Belief::Belief(const Model& model, const std::vector<float>& prior)
    : model_(&model), hasty_(prior), careful_(prior),
      followed_(model.evidence().catalog().leaves.size(), 1) {
    scale(hasty_, (1 - shareOfFollowers - shareOfCareful) / sum(prior));
    scale(careful_, shareOfCareful / sum(prior));
    scale(followed_, shareOfFollowers / sum(followed_));
    normalise();
}

void Belief::confineTo(const ScopeOf<TextId>& scope) {
    const auto assume = [&](TextId question, bool yes) {
        premises_.push_back(
            {question, yes ? Reply::Yes : Reply::No, model_->implications().of(question, yes)});
    };
    if (scope.anyOf.size() == 1)
        assume(scope.anyOf.front(), true);
    for (const TextId question : scope.noneOf)
        assume(question, false);
    const std::vector<bool> isIn = thingsIn(*model_, scope);
    for (TextId thing = 0; thing < isIn.size(); ++thing)
        if (!isIn[thing])
            weigh(thing, weightOutsideScope);
    normalise();
}

void Belief::hear(TextId question, Reply reply) {
    Answer answer{question, reply};
    if (const std::optional<bool> yes = leaning(reply))
        answer.implied = model_->implications().of(question, *yes);
    const std::vector<float> chances = model_->chances(question);
    for (TextId thing = 0; thing < chances.size(); ++thing) {
        hasty_[thing] *= chanceIfHasty(reply, chances[thing]);
        careful_[thing] *= model_->evidence().isGraded(thing)
                               ? chanceIfCareful(reply, chances[thing])
                               : chanceIfCarefulOfUngraded(reply, chances[thing]);
    }
    hearAsFollower(answer);
    answers_.push_back(std::move(answer));
    normalise();
}

void Belief::hearAsFollower(const Answer& answer) {
    const std::optional<bool> said = leaning(answer.reply);
    const auto chanceIf = [&](std::optional<bool> due) {
        // A path leaves no room for "probably".
        const bool isDue = said == due && !isHedged(answer.reply);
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
    weigh(thing, 0);
    normalise();
}

// The replies so far led to a kind and not to the thing, so they count for less from here on.
void Belief::favourLike(TextId thing, const std::vector<TextId>& ofItsKind) {
    answersBeforeClose_ = answers_.size();
    std::vector<float> alike = closenessTo(model_->evidence(), thing);
    for (TextId other = 0; other < alike.size(); ++other)
        alike[other] *= std::sqrt(chances_[other]);
    std::vector<float> beneath(chances_.size());
    for (const TextId other : ofItsKind)
        beneath[other] = std::sqrt(chances_[other]);

    const float forAlike = (1 - shareOfItsKind) / std::max(sum(alike), leastChance);
    const float forBeneath = shareOfItsKind / std::max(sum(beneath), leastChance);
    for (TextId other = 0; other < chances_.size(); ++other)
        if (chances_[other] > 0)
            weigh(other, (forAlike * alike[other] + forBeneath * beneath[other]) / chances_[other]);
    normalise();
}

void Belief::weigh(TextId thing, float factor) {
    hasty_[thing] *= factor;
    careful_[thing] *= factor;
    for (const std::uint32_t leaf : model_->evidence().catalog().leavesOfThing[thing])
        followed_[leaf] *= factor;
}

void Belief::normalise() {
    const float following = sum(followed_);
    const float careful = sum(careful_);
    const float factor = 1 / std::max(following + careful + sum(hasty_), leastChance);
    for (std::vector<float>* weights : {&hasty_, &careful_, &followed_})
        scale(*weights, factor);
    following_ = following * factor;
    isCareful_ = careful * factor > 0.5F;
    judged_ = hasty_;
    for (TextId thing = 0; thing < judged_.size(); ++thing)
        judged_[thing] += careful_[thing];
    chances_ = judged_;
    const std::vector<Leaf>& leaves = model_->evidence().catalog().leaves;
    for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf)
        chances_[leaves[leaf].thing] += followed_[leaf];
}

} // namespace twenty::smart
