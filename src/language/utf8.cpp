#include "language/utf8.hpp"

#include <algorithm>
#include <array>

#include <utf8proc.h>

namespace twenty {
namespace {

constexpr std::size_t longestCharacter = 4;

bool startsCharacter(char byte) {
    return (byte & 0xC0) != 0x80;
}

} // namespace

Character firstCharacter(std::string_view text) {
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    utf8proc_int32_t code = bytes[0];
    const auto length = code < 0x80 ? 1 : utf8proc_iterate(bytes, std::ssize(text), &code);
    if (length <= 0)
        return {Character::invalid, text.substr(0, 1)};
    return {static_cast<char32_t>(code), text.substr(0, static_cast<std::size_t>(length))};
}

Character lastCharacter(std::string_view text) {
    std::size_t start = text.size() - 1;
    while (start > 0 && text.size() - start < longestCharacter && !startsCharacter(text[start]))
        --start;
    const Character last = firstCharacter(text.substr(start));
    if (start + last.bytes.size() == text.size())
        return last;
    return {Character::invalid, text.substr(text.size() - 1)};
}

Character takeCharacter(std::string_view& text) {
    const Character first = firstCharacter(text);
    text.remove_prefix(first.bytes.size());
    return first;
}

std::size_t characterCount(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, startsCharacter));
}

std::string_view firstCharacters(std::string_view text, std::size_t count) {
    if (text.size() > count)
        for (std::size_t end = 0; end < text.size(); ++end)
            if (startsCharacter(text[end]) && count-- == 0)
                return text.substr(0, end);
    return text;
}

std::string_view firstBytes(std::string_view text, std::size_t count) {
    while (count > 0 && count < text.size() && !startsCharacter(text[count]))
        --count;
    return text.substr(0, count);
}

void appendUtf8(std::string& text, char32_t code) {
    std::array<utf8proc_uint8_t, longestCharacter> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
}

} // namespace twenty
