#include "language/phrases.hpp"

#include <cassert>
#include <cmath>

#include "language/text.hpp"

namespace twenty {
namespace {

// From here on, nearly every character in use is a wide one.
constexpr char32_t firstWideCharacter = 0x3000;

std::size_t firstLineLength(std::string_view text, std::size_t columns) {
    std::size_t lastSpace = 0;
    std::size_t used = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t at = text.size() - rest.size();
        const char32_t code = takeCharacter(rest).code;
        if (code == ' ')
            lastSpace = at;
        used += code >= firstWideCharacter ? 2 : 1;
        if (used > columns)
            return lastSpace > 0 ? lastSpace : at;
    }
    return text.size();
}

} // namespace

std::string filledIn(std::string_view pattern, std::initializer_list<std::string_view> values) {
    std::string text;
    for (auto mark = pattern.find('$'); mark != pattern.npos; mark = pattern.find('$')) {
        const auto index = static_cast<std::size_t>(pattern[mark + 1] - '1');
        assert(index < values.size());
        text.append(pattern.substr(0, mark)).append(values.begin()[index]);
        pattern.remove_prefix(mark + 2);
    }
    return text.append(pattern);
}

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
    const std::string_view start = firstCharacters(text, most);
    return start.size() == text.size() ? std::string(text) : std::string(trimmed(start)) + "…";
}

std::string inQuotes(std::string_view text, std::size_t most) {
    return "“" + shortened(text, most) + "”";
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
