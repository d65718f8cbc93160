// Small pieces for the readers' and writers' messages.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/formats.hpp"
#include "language/phrases.hpp"

namespace twenty {

/// `text` in quotes, cut to a length that suits a message, with nothing a terminal would obey.
std::string excerpt(std::string_view text);

/// `text` with its ASCII letters in lower case.
std::string lowerAscii(std::string_view text);

/// Whether `text` is among `words`, case, spaces and underscores aside. `words` are in lower case,
/// with a space between them and at either end.
bool isOneOf(std::string_view text, std::string_view words);

inline bool isAsciiLetter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}
inline bool isAsciiDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// `text`, fit to stand between the tags of XML or HTML.
std::string escapedMarkup(std::string_view text);

/// Whether `text` is what a programming language prints for no value, such as `null` or `None`.
bool spellsNull(std::string_view text);

/// Whether `line` stands for a branch that isn't there, as `null` or `#` may.
bool isFiller(std::string_view line);

/// Appends `text`, as one line if an editor has spread it over several.
void appendUnwrapped(std::string& texts, std::string_view text);

/// The most lines that are skipped as a title.
inline constexpr std::size_t maxTitleLines = 20;

Warning titleWarning(std::size_t line, std::string_view text);

/// Each throws the FormatError for one of the limits.
[[noreturn]] void refuseLongLine(std::size_t line);
[[noreturn]] void refuseManyNodes(std::size_t line);

} // namespace twenty
