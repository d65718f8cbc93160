// Finds a field that says which branch its record is, as `said="Yes"` does.
#pragma once

#include <optional>
#include <vector>

#include "formats/nested/records.hpp"

namespace twenty {

struct Labels {
    NameId name;
    std::vector<Side> sides; ///< By record. None where the field is missing.
};

/// The field that has opposite `words` in the two branches of a question, if one has. Replies
/// need be so only in most, so that a damaged question can be refused.
std::optional<Labels> findLabels(const Outline& outline, const std::vector<NodeRecord>& records,
                                 SideWords words);

} // namespace twenty
