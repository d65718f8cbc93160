#include "game/smart/model.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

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

constexpr std::size_t mostForecastsKept = 1'000'000;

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
    : evidence_(catalog, facts), neighbours_(findNeighbours(evidence_)),
      scratch_(evidence_.questionCount()), forecasts_(evidence_.thingCount()) {
    Disputes ofDeck;
    for (TextId question = 0; question < evidence_.questionCount(); ++question)
        ofDeck.count(evidence_.ofQuestion(question));
    const float hiddenNoise = noisePerHiddenDispute * std::max(usualDispute - ofDeck.rate(), 0.0F);

    for (TextId question = 0; question < evidence_.questionCount(); ++question) {
        Disputes disputes;
        disputes.count(evidence_.ofQuestion(question));
        habits_.push_back({leastBaseRate + baseRatePerRate * evidence_.rate(question),
                           std::max(leastNoise, noisePerDispute * disputes.rate() + hiddenNoise),
                           leastPriorVotes + priorVotesPerDispute * disputes.rate()});
        const float yes = chance(question, {});
        usual_.push_back({question, yes, entropy(yes)});
    }
}

float Model::chance(TextId question, const Hearsay& hearsay) const {
    const auto [baseRate, noise, priorVotes] = habits_[question];
    const float prior = (hearsay.neighboursYes + weightOfBaseRate * baseRate) /
                        (hearsay.neighbours + weightOfBaseRate);
    const float votes = worth(hearsay.votes, excessOfVotes);
    const float yes = (hearsay.share * votes + prior * priorVotes) / (votes + priorVotes);
    return noise + (1 - 2 * noise) * yes;
}

std::vector<float> Model::chances(TextId question) const {
    struct Own {
        float share = 0;
        float votes = 0;
        float trust = 0;
    };
    std::vector<Own> known(evidence_.thingCount());
    for (const Cell& cell : evidence_.ofQuestion(question))
        known[cell.id] = {cell.share, cell.votes, trustIn(cell)};

    std::vector<float> result(known.size());
    for (TextId thing = 0; thing < known.size(); ++thing) {
        Hearsay hearsay{known[thing].share, known[thing].votes};
        for (const auto [other, likeness] : neighbours_[thing]) {
            const float weight = likeness * known[other].trust;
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
    for (const auto [other, likeness] : neighbours_[thing]) {
        for (const Cell& cell : evidence_.ofThing(other)) {
            Hearsay& hearsay = scratch_[cell.id];
            if (hearsay.votes + hearsay.neighbours == 0)
                questions.push_back(cell.id);
            const float weight = likeness * trustIn(cell);
            hearsay.neighboursYes += weight * cell.share;
            hearsay.neighbours += weight;
        }
    }

    std::vector<Forecast> result;
    result.reserve(questions.size());
    for (const TextId question : questions) {
        const Hearsay hearsay = std::exchange(scratch_[question], {});
        const float yes = chance(question, hearsay);
        result.push_back({question, yes, entropy(yes), 1 / (1 + hearsay.votes)});
    }
    return result;
}

} // namespace twenty::smart
