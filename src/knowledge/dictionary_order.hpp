// Sorts names by their search keys, quickly even if millions of them begin alike.
#pragma once

#include <string>
#include <vector>

#include "knowledge/tree.hpp"

namespace twenty {

/// The positions of `names` in dictionary order, with only the first of each name.
std::vector<NodeId> dictionaryOrder(const std::vector<std::string>& names);

} // namespace twenty
