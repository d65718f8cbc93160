#include "formats/text/utf8.hpp"

#include "formats/text/byte_scan.hpp"

namespace twenty {
namespace {

bool isContinuation(char byte) {
    return (byte & 0xC0) == 0x80;
}

} // namespace

std::size_t sequenceLength(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80)
        return 1;
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length)
        return 0;
    for (std::size_t i = 1; i < length; ++i)
        if (!isContinuation(text[i]))
            return 0;
    const auto second = static_cast<unsigned char>(text[1]);
    const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    const bool noCharacter = (lead == 0xED && second >= 0xA0) || (lead == 0xF4 && second >= 0x90);
    return overlong || noCharacter ? 0 : length;
}

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        const bool plainWord = text.size() >= wordSize && (wordAt(&text.front()) & highBits) == 0;
        const std::size_t length = plainWord ? wordSize : sequenceLength(text);
        if (length == 0)
            return false;
        text.remove_prefix(length);
    }
    return true;
}

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    int following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
    while (following-- > 0)
        text += static_cast<char>(0x80 | ((code >> (6 * following)) & 0x3F));
}

std::string_view firstCharacters(std::string_view text, std::size_t count) {
    if (text.size() > count)
        for (std::size_t end = 0; end < text.size(); ++end)
            if (!isContinuation(text[end]) && count-- == 0)
                return text.substr(0, end);
    return text;
}

} // namespace twenty
