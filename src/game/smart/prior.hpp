// How likely each thing is before the first question.
#pragma once

#include <vector>

#include "game/smart/evidence.hpp"
#include "knowledge/past.hpp"

namespace twenty::smart {

/// A weight above 0 for each thing: by its familiarity, by how often it has been played and taught,
/// and by how lately.
std::vector<float> priorOf(const Evidence& evidence, const Past& past);

} // namespace twenty::smart
