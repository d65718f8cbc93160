// The chance that a player says yes, for any thing and question: from the thing's own votes, its
// neighbours' and how well people agree on the question. Chances are worked out as they are needed.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/smart/implication.hpp"
#include "game/smart/neighbours.hpp"
#include "game/smart/scopes.hpp"

namespace twenty::smart {

/// The entropy, in nats, of a yes-or-no whose chance is above 0 and below 1.
float entropy(float chance);

struct Forecast {
    TextId question = 0;
    float chance = 0;
    float entropy = 0;
    float novelty = 1; ///< 1 if the thing has no votes on the question, and nearer 0 with each.
};

class Model {
public:
    /// `catalog` must outlive this.
    Model(const Catalog& catalog, const Facts& facts);
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    const Evidence& evidence() const { return evidence_; }
    const Implications& implications() const { return implications_; }
    const Scopes& scopes() const { return *scopes_; }

    /// The forecast for a thing if neither it nor a neighbour is listed under `question`.
    const Forecast& usual(TextId question) const { return usual_[question]; }

    /// The chance for each thing.
    std::vector<float> chances(TextId question) const;

    /// The forecasts for `thing` that are not the usual ones. Valid until the next call.
    std::span<const Forecast> forecasts(TextId thing);

private:
    struct Habits {
        float baseRate = 0;   // The chance of yes where nothing else is known.
        float noise = 0;      // The chance of a reply against even the firmest votes, if ungraded.
        float priorVotes = 0; // The votes that a thing's neighbours are worth together.
    };

    // What bears on one thing and question.
    struct Hearsay {
        float share = 0;
        float votes = 0;
        float neighboursYes = 0;
        float neighbours = 0;
    };

    Habits habitsOfVoted(TextId question, float hiddenNoise) const;
    float chanceOfShare(TextId question, float share) const;
    float chance(TextId question, const Hearsay& hearsay) const;
    std::vector<Forecast> workOutForecasts(TextId thing);

    Evidence evidence_;
    Implications implications_;
    Lists<Neighbour> neighbours_;
    std::vector<Habits> habits_;
    std::vector<Forecast> usual_;
    std::vector<Hearsay> scratch_;
    std::vector<std::vector<Forecast>> forecasts_;
    std::size_t forecastsKept_ = 0;
    std::optional<Scopes> scopes_; // Made last, from the chances.
};

} // namespace twenty::smart
