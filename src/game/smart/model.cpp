#include "game/smart/model.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "knowledge/grade.hpp"

namespace twenty::smart {
namespace {

// A question is known for the things that it was made to split, and elsewhere yes is rarer.
constexpr float leastBaseRate = 0.1F;
constexpr float baseRatePerRate = 0.45F;
constexpr float weightOfBaseRate = 0.25F;

// Two people disagree on about one answer in ten. A deck that shows less dispute than that comes
// from few hands, and strangers will make up the difference.
constexpr float usualDispute = 0.1F;
constexpr float weightOfUsualDispute = 4;

// How a question's rate of dispute sets its noise and the say of a thing's neighbours.
constexpr float leastNoise = 0.012F;
constexpr float noisePerDispute = 0.35F;
constexpr float noisePerHiddenDispute = 1;
constexpr float leastPriorVotes = 0.4F;
constexpr float priorVotesPerDispute = 4;

// The same few people play again and again, so their votes are worth less than their number.
constexpr float excessOfVotes = 7;

// How often people say yes to each grade, from no to yes, for each trust from 1 to 5.
constexpr std::array<std::array<float, 5>, topOfScale> yesToGrade{{
    {0.3F, 0.4F, 0.51F, 0.63F, 0.79F},
    {0.2F, 0.37F, 0.51F, 0.66F, 0.85F},
    {0.1F, 0.33F, 0.5F, 0.67F, 0.88F},
    {0.065F, 0.31F, 0.5F, 0.7F, 0.93F},
    {0.055F, 0.29F, 0.5F, 0.72F, 0.95F},
}};

// The votes that a taught thing's graded neighbours are worth together.
constexpr float priorVotesOfGraded = 0.5F;

// A question that a player adds to a graded deck was made for one thing, and fits few others.
constexpr float baseRateBesideGrades = 0.05F;

constexpr std::size_t mostForecastsKept = 1'000'000;

float noveltyOf(float votes) {
    return 1 / (1 + votes);
}

// How often two votes on one thing differ.
class Disputes {
public:
    void count(std::span<const Cell> cells) {
        for (const Cell& cell : cells) {
            if (cell.votes > 1) {
                const float scale = 1 / (cell.votes + 2);
                pairs_ += (cell.votes - 1) * scale;
                differing_ += 2 * cell.share * (1 - cell.share) * cell.votes * scale;
            }
        }
    }

    float rate() const { return std::min(differing_ / pairs_, 0.5F); }

private:
    float differing_ = usualDispute * weightOfUsualDispute;
    float pairs_ = weightOfUsualDispute;
};

} // namespace

float entropy(float chance) {
    return -chance * std::log(chance) - (1 - chance) * std::log(1 - chance);
}

Model::Model(const Catalog& catalog, const Facts& facts)
    : evidence_(catalog, facts), implications_(evidence_), neighbours_(findNeighbours(evidence_)),
      scratch_(evidence_.questionCount()), forecasts_(evidence_.thingCount()) {
    Disputes ofDeck;
    for (TextId question = 0; question < evidence_.questionCount(); ++question)
        if (evidence_.trust(question) == 0)
            ofDeck.count(evidence_.ofQuestion(question));
    const float hiddenNoise = noisePerHiddenDispute * std::max(usualDispute - ofDeck.rate(), 0.0F);

    for (TextId question = 0; question < evidence_.questionCount(); ++question) {
        const bool isGraded = evidence_.trust(question) > 0;
        habits_.push_back(isGraded ? Habits{evidence_.rate(question), 0, priorVotesOfGraded}
                                   : habitsOfVoted(question, hiddenNoise));
        const float yes = isGraded ? chanceOfShare(question, 0) : chance(question, {});
        usual_.push_back({question, yes, entropy(yes), isGraded ? noveltyOf(playersInGrade) : 1});
    }
    scopes_.emplace(*this);
}

Model::Habits Model::habitsOfVoted(TextId question, float hiddenNoise) const {
    Disputes disputes;
    disputes.count(evidence_.ofQuestion(question));
    const float noise = std::max(leastNoise, noisePerDispute * disputes.rate() + hiddenNoise);
    const float baseRate = evidence_.gradedThings() > 0
                               ? baseRateBesideGrades
                               : leastBaseRate + baseRatePerRate * evidence_.rate(question);
    return {baseRate, noise, leastPriorVotes + priorVotesPerDispute * disputes.rate()};
}

float Model::chanceOfShare(TextId question, float share) const {
    if (evidence_.trust(question) == 0)
        return habits_[question].noise + (1 - 2 * habits_[question].noise) * share;
    const auto& chances = yesToGrade[evidence_.trust(question) - 1U];
    const float grade = share * wholeVote;
    const std::size_t below = std::min(static_cast<std::size_t>(grade), chances.size() - 2);
    return chances[below] +
           (grade - static_cast<float>(below)) * (chances[below + 1] - chances[below]);
}

float Model::chance(TextId question, const Hearsay& hearsay) const {
    const Habits& habits = habits_[question];
    const float prior = (hearsay.neighboursYes + weightOfBaseRate * habits.baseRate) /
                        (hearsay.neighbours + weightOfBaseRate);
    const float votes = worth(hearsay.votes, excessOfVotes);
    return chanceOfShare(question, (hearsay.share * votes + prior * habits.priorVotes) /
                                       (votes + habits.priorVotes));
}

std::vector<float> Model::chances(TextId question) const {
    const bool isGraded = evidence_.trust(question) > 0;
    std::vector<float> result(evidence_.thingCount(), usual_[question].chance);
    if (isGraded)
        for (const Cell& cell : evidence_.ofQuestion(question))
            result[cell.id] = chanceOfShare(question, cell.share);
    if (isGraded && evidence_.gradedThings() == result.size())
        return result;

    std::vector<Cell> known(result.size());
    for (const Cell& cell : evidence_.ofQuestion(question))
        known[cell.id] = cell;
    for (TextId thing = 0; thing < known.size(); ++thing) {
        if (isGraded && evidence_.isGraded(thing))
            continue;
        Hearsay hearsay{known[thing].share, known[thing].votes};
        for (const auto [other, likeness] : neighbours_[thing]) {
            const float weight = isGraded ? likeness : likeness * trustIn(known[other]);
            hearsay.neighboursYes += weight * known[other].share;
            hearsay.neighbours += weight;
        }
        result[thing] = chance(question, hearsay);
    }
    return result;
}

std::span<const Forecast> Model::forecasts(TextId thing) {
    if (forecasts_[thing].empty()) {
        if (forecastsKept_ > mostForecastsKept) {
            forecasts_ = std::vector<std::vector<Forecast>>(forecasts_.size());
            forecastsKept_ = 0;
        }
        forecasts_[thing] = workOutForecasts(thing);
        forecastsKept_ += forecasts_[thing].size();
    }
    return forecasts_[thing];
}

std::vector<Forecast> Model::workOutForecasts(TextId thing) {
    std::vector<TextId> questions;
    for (const Cell& cell : evidence_.ofThing(thing)) {
        scratch_[cell.id] = {cell.share, cell.votes};
        questions.push_back(cell.id);
    }
    const auto hear = [&](TextId question, float yes, float weight) {
        Hearsay& hearsay = scratch_[question];
        if (hearsay.votes + hearsay.neighbours == 0)
            questions.push_back(question);
        hearsay.neighboursYes += yes;
        hearsay.neighbours += weight;
    };

    // Graded neighbours answer every graded question, listed or not.
    float allWeight = 0;
    for (const Neighbour& neighbour : neighbours_[thing])
        allWeight += neighbour.weight;
    if (evidence_.gradedThings() > 0 && !evidence_.isGraded(thing))
        for (TextId question = 0; question < scratch_.size(); ++question)
            if (evidence_.trust(question) > 0)
                hear(question, 0, allWeight);
    for (const auto [other, likeness] : neighbours_[thing]) {
        for (const Cell& cell : evidence_.ofThing(other)) {
            if (evidence_.trust(cell.id) > 0)
                hear(cell.id, likeness * cell.share, 0);
            else
                hear(cell.id, likeness * trustIn(cell) * cell.share, likeness * trustIn(cell));
        }
    }

    std::vector<Forecast> result;
    result.reserve(questions.size());
    for (const TextId question : questions) {
        const Hearsay hearsay = std::exchange(scratch_[question], {});
        const float yes = evidence_.isGraded(thing) && evidence_.trust(question) > 0
                              ? chanceOfShare(question, hearsay.share)
                              : chance(question, hearsay);
        result.push_back({question, yes, entropy(yes), noveltyOf(hearsay.votes)});
    }
    return result;
}

} // namespace twenty::smart
