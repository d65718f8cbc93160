// Makes sure that the records of an outline are a whole tree, and that no node was passed over.
#pragma once

#include <vector>

#include "formats/formats.hpp"
#include "formats/nested/records.hpp"

namespace twenty {

/// Needs the `textFields` of these `records`. Throws FormatError, or returns what is only doubtful.
std::vector<Warning> checkRecords(const Outline& outline, const std::vector<NodeRecord>& records,
                                  const std::vector<ItemId>& textFields);

} // namespace twenty
