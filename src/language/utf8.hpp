// Steps through UTF-8. Nothing here throws on bytes that aren't.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace twenty {

/// One code point, or one byte that is part of none.
struct Character {
    static constexpr char32_t invalid = 0x110000;

    char32_t code = invalid;
    std::string_view bytes;

    bool isValid() const { return code != invalid; }
};

/// Each needs a text that is not empty. `takeCharacter` also removes the first one from `text`.
Character firstCharacter(std::string_view text);
Character lastCharacter(std::string_view text);
Character takeCharacter(std::string_view& text);

/// The number of code points.
std::size_t characterCount(std::string_view text);

/// As much of `text` as holds `count` characters.
std::string_view firstCharacters(std::string_view text, std::size_t count);

/// As many whole characters of `text` as fit in `count` bytes.
std::string_view firstBytes(std::string_view text, std::size_t count);

/// Needs a code point that is no surrogate.
void appendUtf8(std::string& text, char32_t code);

} // namespace twenty
