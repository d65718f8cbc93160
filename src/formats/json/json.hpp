// JSON: the nested objects that the game writes, and other programs' trees.
#pragma once

#include <string>
#include <string_view>

#include "formats/layouts/found_tree.hpp"
#include "formats/nested/outline.hpp"

namespace twenty {

/// Needs decoded text. The layout is Standard if the file is as `writeJson` writes. Throws
/// FormatError.
FoundTree readJson(std::string_view text);

/// Needs decoded text, of any depth. Throws FormatError.
Outline outlineOfJson(std::string_view text);

Written writeJson(const Tree& tree);

/// `text` in quotes, with the escapes that JSON needs.
std::string jsonString(std::string_view text);

} // namespace twenty
