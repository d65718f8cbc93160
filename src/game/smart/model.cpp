#include "game/smart/model.hpp"

#include <cmath>

namespace twenty::smart {
namespace {

constexpr float priorVotes = 0.4F;
constexpr float slip = 0.03F;

} // namespace

float entropy(float chance) {
    return -chance * std::log(chance) - (1 - chance) * std::log(1 - chance);
}

Model::Model(const Catalog& catalog, const Facts& facts)
    : evidence_(catalog, facts), forecasts_(evidence_.thingCount()) {
    for (TextId question = 0; question < evidence_.questionCount(); ++question) {
        float yes = 0.4F;
        for (const Cell& cell : evidence_.ofQuestion(question))
            yes += cell.share;
        const float rate = yes / static_cast<float>(evidence_.ofQuestion(question).size() + 1);
        usual_.push_back({question, rate, entropy(rate)});
    }
}

float Model::chance(TextId question, Cell cell) const {
    const float yes = cell.share * cell.votes + priorVotes * usual_[question].chance;
    return slip + (1 - 2 * slip) * yes / (cell.votes + priorVotes);
}

std::vector<float> Model::chances(TextId question) const {
    std::vector<float> result(evidence_.thingCount(), usual_[question].chance);
    for (const Cell& cell : evidence_.ofQuestion(question))
        result[cell.id] = chance(question, cell);
    return result;
}

std::span<const Forecast> Model::forecasts(TextId thing) {
    std::vector<Forecast>& row = forecasts_[thing];
    if (row.empty())
        for (const Cell& cell : evidence_.ofThing(thing))
            row.push_back({cell.id, chance(cell.id, cell), entropy(chance(cell.id, cell))});
    return row;
}

} // namespace twenty::smart
