// How much each question is expected to tell.
#pragma once

#include <vector>

#include "game/smart/belief.hpp"

namespace twenty::smart {

struct Prospect {
    float gain = 0;    ///< The expected information about the player's thing, in nats.
    float novelty = 0; ///< Near 1 if the likely things have no votes on it, and near 0 if many.
};

/// One for each question. Those that are answered, or as good as answered, or make no sense of the
/// likely things, gain exactly 0, and all others more.
std::vector<Prospect> prospects(Model& model, const Belief& belief);

} // namespace twenty::smart
