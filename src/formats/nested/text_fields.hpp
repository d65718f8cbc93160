// Chooses the field that holds each record's text, by how such fields behave in the whole file.
#pragma once

#include <vector>

#include "formats/nested/records.hpp"

namespace twenty {

/// By record. noItem where a record has only fields that are passed over elsewhere, such as ids.
std::vector<ItemId> chooseTextFields(const Outline& outline,
                                     const std::vector<NodeRecord>& records);

} // namespace twenty
