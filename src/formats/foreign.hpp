// Names the files that people choose by mistake.
#pragma once

#include <string>
#include <string_view>

namespace twenty {

/// What a file that starts with `bytes` is, such as "a PDF document". Empty if it isn't known.
std::string_view foreignKind(std::string_view bytes);

/// Says that a file is of `kind`, and what is read.
std::string refusalOfKind(std::string_view kind);

} // namespace twenty
