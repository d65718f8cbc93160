// An Edit as text, for the stored journal.
#pragma once

#include <string>
#include <string_view>

#include "formats/format_error.hpp"
#include "knowledge/edit.hpp"

namespace twenty {

/// UTF-8, with a format version on its first line.
std::string writeEdit(const Edit& edit);

/// Throws FormatError for a record that is damaged or cut short, or its kind NewerVersion.
Edit readEdit(std::string_view record);

} // namespace twenty
