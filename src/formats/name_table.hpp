// Tables of names, such as the US Social Security Administration's `name,sex,count` files.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/formats.hpp"

namespace twenty {

/// Each name once, by the sum of its counts, highest first. Nothing if `text`, which is decoded,
/// is no table. Throws FormatError for a table with a bad row.
std::optional<std::vector<std::string>> readNameTable(std::string_view text,
                                                      std::vector<Warning>& warnings);

/// Whether `text` is what a column of names is headed with.
bool isNameHeading(std::string_view text);

/// The same, for a column of counts.
bool isCountHeading(std::string_view text);

} // namespace twenty
