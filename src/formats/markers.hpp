// The `Q:`, `A:`, `I:` and `L:` that start a node's line, however they are spelled.
#pragma once

#include <optional>
#include <string_view>

namespace twenty {

struct Marked {
    char letter;           ///< Any ASCII letter, in upper case.
    std::string_view text; ///< Everything after the colon.
};

/// Whether `letter` is that of one of the four markers, in upper case.
inline bool isStandardLetter(char letter) {
    return std::string_view("QAIL").find(letter) != std::string_view::npos;
}

/// `text` without the blanks before it.
std::string_view withoutIndent(std::string_view text);

/// Splits a line that starts with a letter and a colon. Blanks may come before either.
std::optional<Marked> splitMarker(std::string_view line);

/// Whether `line` has a marker, or what may be a damaged or foreign one, such as `Q;`.
bool resemblesMarker(std::string_view line);

} // namespace twenty
