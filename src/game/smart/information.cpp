#include "game/smart/information.hpp"

#include <algorithm>
#include <cmath>

namespace twenty::smart {
namespace {

// Things lighter than this are sampled, so a step reads few things however large the deck is.
constexpr float lightestThingRead = 1.0F / 400;

constexpr float negligibleChance = 1e-4F;
constexpr float leastGain = 1e-9F;

// Sums over things, weighted by chance, of how far a forecast is from the usual one.
struct JudgeSums {
    float yes = 0;
    float entropy = 0;
    float novelty = 0;
};

// The chance of the leaves on each side of a question's forks.
struct FollowerSums {
    float yes = 0;
    float no = 0;
};

std::vector<JudgeSums> judgeSums(Model& model, const Belief& belief) {
    std::vector<JudgeSums> sums(model.evidence().questionCount());
    float passedOver = 0;
    for (TextId thing = 0; thing < belief.judged().size(); ++thing) {
        float weight = belief.judged()[thing];
        if (weight < lightestThingRead) {
            // Things are numbered in the tree's order, so this one is like those it stands for.
            passedOver += weight;
            if (passedOver < lightestThingRead / 2)
                continue;
            weight = lightestThingRead;
            passedOver -= weight;
        }
        for (const Forecast& forecast : model.forecasts(thing)) {
            const Forecast& usual = model.usual(forecast.question);
            JudgeSums& sum = sums[forecast.question];
            sum.yes += weight * (forecast.chance - usual.chance);
            sum.entropy += weight * (forecast.entropy - usual.entropy);
            sum.novelty += weight * (forecast.novelty - usual.novelty);
        }
    }
    return sums;
}

std::vector<FollowerSums> followerSums(const Evidence& evidence, const Belief& belief) {
    std::vector<FollowerSums> sums(evidence.questionCount());
    if (belief.following() < negligibleChance)
        return sums;
    std::vector<double> before(belief.followed().size() + 1);
    for (std::size_t leaf = 0; leaf < belief.followed().size(); ++leaf)
        before[leaf + 1] = before[leaf] + belief.followed()[leaf];
    for (const Fork& fork : evidence.catalog().forks) {
        if (fork.repeats)
            continue;
        sums[fork.question].yes += static_cast<float>(before[fork.firstNo] - before[fork.firstYes]);
        sums[fork.question].no += static_cast<float>(before[fork.end] - before[fork.firstNo]);
    }
    return sums;
}

float entropyOfThree(float yes, float no) {
    const auto term = [](float chance) { return chance > 0 ? -chance * std::log(chance) : 0; };
    return term(yes) + term(no) + term(1 - yes - no);
}

} // namespace

std::vector<Prospect> prospects(Model& model, const Belief& belief) {
    const std::vector<JudgeSums> judges = judgeSums(model, belief);
    const std::vector<FollowerSums> followers = followerSums(model.evidence(), belief);
    const float following = belief.following();
    const float judging = 1 - following;
    const float slipping = following * followerSlips;
    const float entropyOfHabits =
        judging * entropy(judgeShrugs) + following * entropyOfThree(followerSlips, followerSlips);

    // The gain is the entropy of the reply, less what it would be if the thing were known.
    std::vector<Prospect> result(judges.size());
    for (TextId question = 0; question < result.size(); ++question) {
        const Forecast& usual = model.usual(question);
        const JudgeSums& judge = judges[question];
        const float judgedYes = judging * usual.chance + judge.yes;
        const auto chanceOf = [&](float judged, float followed) {
            return (1 - judgeShrugs) * judged + slipping + (1 - 3 * followerSlips) * followed;
        };
        const float gain = entropyOfThree(chanceOf(judgedYes, followers[question].yes),
                                          chanceOf(judging - judgedYes, followers[question].no)) -
                           entropyOfHabits -
                           (1 - judgeShrugs) * (judging * usual.entropy + judge.entropy);
        result[question] = {std::max(gain, leastGain), judging + judge.novelty};
    }
    for (const Answer& answer : belief.answers())
        result[answer.question] = {};
    return result;
}

} // namespace twenty::smart
