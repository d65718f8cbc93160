#include "game/smart/information.hpp"

#include <algorithm>
#include <cmath>

namespace twenty::smart {
namespace {

// Things lighter than this are sampled, so a step reads few things however large the deck is.
// Graded things have short lists, so more of them can be read.
constexpr float lightestUngradedRead = 1.0F / 400;
constexpr float lightestGradedRead = 1.0F / 1200;

// A reply that the likely things would give less often than this was probably a slip.
constexpr float chanceOfSlip = 0.3F;

// In a graded deck, a player's own question is the one sure sign of the thing that they taught.
constexpr float worthOfOwnQuestion = 3;

// A question is asked only if it makes sense of this share of the likely things. To demand more
// loses games, as it puts off good questions for those that settle scopes.
constexpr float leastShareInScope = 0.6F;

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

std::vector<Sampled> sampleOf(const Evidence& evidence, const Belief& belief) {
    const float lightestThingRead =
        evidence.gradedThings() > 0 ? lightestGradedRead : lightestUngradedRead;
    std::vector<Sampled> sample;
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
        sample.push_back({thing, weight});
    }
    return sample;
}

std::vector<JudgeSums> judgeSums(Model& model, const std::vector<Sampled>& sample) {
    std::vector<JudgeSums> sums(model.evidence().questionCount());
    for (const auto [thing, weight] : sample) {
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

// A careful judge has five replies, so can tell a "probably not" from a no.
std::vector<float> gainsIfCareful(Model& model, const std::vector<Sampled>& sample) {
    const std::size_t questions = model.evidence().questionCount();
    std::vector<ReplyChances> sums(questions);
    std::vector<float> weights(questions);
    const auto add = [&](const Forecast& forecast, float weight) {
        const ReplyChances& chances = carefulReplies(forecast.chance);
        ReplyChances& sum = sums[forecast.question];
        for (std::size_t grade = 0; grade < sum.ofGrade.size(); ++grade)
            sum.ofGrade[grade] += weight * chances.ofGrade[grade];
        sum.entropy += weight * chances.entropy;
        weights[forecast.question] += weight;
    };
    float allWeight = 0;
    for (const auto [thing, weight] : sample) {
        allWeight += weight;
        for (const Forecast& forecast : model.forecasts(thing))
            add(forecast, weight);
    }
    std::vector<float> gains(questions);
    for (TextId question = 0; question < questions; ++question) {
        add(model.usual(question), allWeight - weights[question]);
        gains[question] = -sums[question].entropy / allWeight;
        for (const float sum : sums[question].ofGrade)
            gains[question] -= sum / allWeight * std::log(sum / allWeight);
    }
    return gains;
}

std::vector<float> gainsIfPlain(const Model& model, const Belief& belief,
                                const std::vector<JudgeSums>& judges) {
    const std::vector<FollowerSums> followers = followerSums(model.evidence(), belief);
    const float following = belief.following();
    const float judging = 1 - following;
    const float slipping = following * followerSlips;
    const float entropyOfHabits =
        judging * entropy(judgeShrugs) + following * entropyOfThree(followerSlips, followerSlips);

    std::vector<float> gains(judges.size());
    for (TextId question = 0; question < gains.size(); ++question) {
        const Forecast& usual = model.usual(question);
        const JudgeSums& judge = judges[question];
        const float judgedYes = judging * usual.chance + judge.yes;
        const auto chanceOf = [&](float judged, float followed) {
            return (1 - judgeShrugs) * judged + slipping + (1 - 3 * followerSlips) * followed;
        };
        gains[question] = entropyOfThree(chanceOf(judgedYes, followers[question].yes),
                                         chanceOf(judging - judgedYes, followers[question].no)) -
                          entropyOfHabits -
                          (1 - judgeShrugs) * (judging * usual.entropy + judge.entropy);
    }
    return gains;
}

} // namespace

// A gain is the entropy of the reply, less what it would be if the thing were known.
std::vector<Prospect> prospects(Model& model, const Belief& belief) {
    const Evidence& evidence = model.evidence();
    const std::vector<Sampled> sample = sampleOf(evidence, belief);
    const std::vector<JudgeSums> judges = judgeSums(model, sample);
    const std::vector<float> gains =
        belief.isCareful() ? gainsIfCareful(model, sample) : gainsIfPlain(model, belief, judges);
    const std::vector<float> sense = model.scopes().shares(sample);
    const float judging = 1 - belief.following();
    std::vector<Prospect> result(gains.size());
    for (TextId question = 0; question < result.size(); ++question) {
        if (sense[question] < leastShareInScope || evidence.onlyNames(question))
            continue;
        const bool isOwn = evidence.gradedThings() > 0 && evidence.trust(question) == 0;
        const float worth = isOwn ? worthOfOwnQuestion : 1;
        result[question] = {std::max(worth * gains[question], leastGain),
                            judging * model.usual(question).novelty + judges[question].novelty};
    }
    for (const auto* known : {&belief.premises(), &belief.answers()}) {
        for (const Answer& answer : *known) {
            result[answer.question] = {};
            const float yes =
                judging * model.usual(answer.question).chance + judges[answer.question].yes;
            if ((leaning(answer.reply) == true ? yes : judging - yes) >= chanceOfSlip * judging)
                for (const TextId question : answer.implied)
                    result[question] = {};
        }
    }
    return result;
}

} // namespace twenty::smart
