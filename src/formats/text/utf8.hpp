// UTF-8, byte by byte.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace twenty {

/// The bytes in the character that `text` starts with, or 0 if they aren't UTF-8. Needs a byte.
std::size_t sequenceLength(std::string_view text);

bool isUtf8(std::string_view text);

/// Needs a code point that is no surrogate.
void appendUtf8(std::string& text, char32_t code);

/// As much of `text` as holds `count` characters.
std::string_view firstCharacters(std::string_view text, std::size_t count);

} // namespace twenty
