#include "knowledge/phrases.hpp"

#include <cmath>

#include "knowledge/text.hpp"

namespace twenty {
namespace {

std::size_t nextCharacter(std::string_view text, std::size_t at) {
    for (++at; at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0) == 0x80;)
        ++at;
    return at;
}

// From U+3000 on, nearly every character in use is a wide one.
std::size_t columnsOf(char firstByte) {
    return static_cast<unsigned char>(firstByte) >= 0xE3 ? 2 : 1;
}

std::size_t firstLineLength(std::string_view text, std::size_t columns) {
    std::size_t lastSpace = 0;
    std::size_t used = 0;
    for (std::size_t at = 0; at < text.size(); at = nextCharacter(text, at)) {
        if (text[at] == ' ')
            lastSpace = at;
        used += columnsOf(text[at]);
        if (used > columns)
            return lastSpace > 0 ? lastSpace : at;
    }
    return text.size();
}

} // namespace

std::string withCommas(std::size_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3)
        digits.insert(end - 3, 1, ',');
    return digits;
}

std::string counted(std::size_t number, std::string_view noun) {
    return withCommas(number) + ' ' + std::string(noun) + (number == 1 ? "" : "s");
}

std::string twoDecimals(double number) {
    const auto hundredths = static_cast<std::size_t>(std::llround(number * 100));
    return withCommas(hundredths / 100) + '.' + std::to_string(100 + hundredths % 100).substr(1);
}

std::string shortened(std::string_view text, std::size_t most) {
    std::size_t end = 0;
    for (std::size_t count = 0; count < most && end < text.size(); ++count)
        end = nextCharacter(text, end);
    return end == text.size() ? std::string(text) : std::string(trimmed(text.substr(0, end))) + "…";
}

std::vector<std::string_view> wrapped(std::string_view text, std::size_t columns) {
    std::vector<std::string_view> lines;
    for (text = trimmed(text); !text.empty();) {
        const std::size_t length = firstLineLength(text, columns);
        lines.push_back(trimmed(text.substr(0, length)));
        text = trimmed(text.substr(length));
    }
    return lines;
}

} // namespace twenty
