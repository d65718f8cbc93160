// JSON: the nested objects that the game writes, and other programs' trees.
#pragma once

#include "formats/nested/outline.hpp"

namespace twenty {

/// Needs decoded text, of any depth. Throws FormatError.
Outline outlineOfJson(std::string_view text);

/// `text` in quotes, with the escapes that JSON needs.
std::string jsonString(std::string_view text);

} // namespace twenty
