// The chance that a player says yes, for any thing and question.
#pragma once

#include <span>
#include <vector>

#include "game/smart/evidence.hpp"

namespace twenty::smart {

/// The entropy, in nats, of a yes-or-no with this chance.
float entropy(float chance);

struct Forecast {
    TextId question = 0;
    float chance = 0;
    float entropy = 0;
};

class Model {
public:
    /// `catalog` must outlive this.
    Model(const Catalog& catalog, const Facts& facts);

    const Evidence& evidence() const { return evidence_; }

    /// The forecast for a thing of which nothing bears on `question`.
    const Forecast& usual(TextId question) const { return usual_[question]; }

    /// The chance for each thing.
    std::vector<float> chances(TextId question) const;

    /// The forecasts for `thing` that are not the usual ones. Valid until the next call.
    std::span<const Forecast> forecasts(TextId thing);

private:
    float chance(TextId question, Cell cell) const;

    Evidence evidence_;
    std::vector<Forecast> usual_;
    std::vector<std::vector<Forecast>> forecasts_;
};

} // namespace twenty::smart
