// Facts go on listing a text after all that was known under it has been removed or undone. It may
// be a pupil's, so it must not travel along in a file.
#pragma once

#include <optional>

#include "knowledge/facts.hpp"

namespace twenty {

/// Equal facts that list no such text. Nothing if `facts` list none.
std::optional<Facts> withoutIdleTexts(const Facts& facts);

} // namespace twenty
