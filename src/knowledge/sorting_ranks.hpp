// The questions by which a class would sort things, such as animals by their backbones.
#pragma once

#include <string>
#include <vector>

#include "knowledge/scope.hpp"

namespace twenty {

struct SortingRank {
    Scope among; ///< It counts for a list if most of its things are in this.
    std::vector<std::string> questions;
};

/// From the best down.
using SortingRanks = std::vector<SortingRank>;

} // namespace twenty
