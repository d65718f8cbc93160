#include "game/smart/prior.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <ranges>

namespace twenty::smart {
namespace {

// Each step of familiarity makes a thing about three times likelier. Where a deck gives
// familiarities, a thing with none is one that a player did think of.
constexpr std::array<float, topOfScale + 1> weightOfFamiliarity{1, 0.02F, 0.06F, 0.2F, 0.55F, 1};

// The share of all weight that goes to what the last edit taught, or else played. It falls with
// each later edit.
constexpr float shareOfTaught = 0.15F;
constexpr float shareOfPlayed = 0.02F;
constexpr std::size_t editsRemembered = 30;
constexpr float fadingOfEdits = 0.7F;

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
        weights[thing] = weightOfFamiliarity.at(evidence.familiarity(thing)) *
                         std::max(1.0F, leaves / manyLeaves) * std::sqrt(1 + plays / manyPlays);
    }
    return weights;
}

} // namespace

std::vector<float> priorOf(const Evidence& evidence, const Past& past) {
    std::vector<float> weights = popularity(evidence);
    float allWeight = std::accumulate(weights.begin(), weights.end(), 0.0F);
    const auto favour = [&](const std::string& name, float share) {
        if (const auto thing = evidence.catalog().things.find(name))
            weights[*thing] = std::max(weights[*thing], share * allWeight);
    };
    const auto latest = past.edits().last(std::min(past.edits().size(), editsRemembered));
    for (const PastEdit& edit : std::views::reverse(latest)) {
        for (const std::string& thing : edit.taught)
            favour(thing, shareOfTaught / static_cast<float>(edit.taught.size()));
        for (const Tally& tally : edit.tallies)
            if (tally.plays == 1)
                favour(tally.thing, shareOfPlayed);
        allWeight *= fadingOfEdits;
    }
    return weights;
}

} // namespace twenty::smart
