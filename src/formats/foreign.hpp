// Names the files that people choose by mistake.
#pragma once

#include <string_view>

namespace twenty {

/// What a file that starts with `bytes` is, such as "a PDF document". Empty if it isn't known.
std::string_view foreignKind(std::string_view bytes);

/// Throws the FormatError that says what was found at `line`, and what is read.
[[noreturn]] void refuseForeign(std::string_view kind, std::size_t line = 0);

/// Throws the FormatError for XML or JSON that is well formed, but holds no question.
[[noreturn]] void refuseTreeless(std::string_view kind, std::size_t line);

} // namespace twenty
