#include "formats/markers.hpp"

#include "formats/text/words.hpp"
#include "language/text.hpp"

namespace twenty {

std::string_view withoutIndent(std::string_view text) {
    const std::string_view inner = trimmed(text);
    return inner.empty() ? inner
                         : text.substr(static_cast<std::size_t>(inner.data() - text.data()));
}

std::optional<Marked> splitMarker(std::string_view line) {
    line = withoutIndent(line);
    if (line.size() < 2 || !isAsciiLetter(line[0]) || isAsciiLetter(line[1]))
        return std::nullopt;
    const std::string_view rest = withoutIndent(line.substr(1));
    for (const std::string_view colon : {":", "："})
        if (rest.starts_with(colon))
            return Marked{static_cast<char>(line[0] & ~0x20), rest.substr(colon.size())};
    return std::nullopt;
}

bool resemblesMarker(std::string_view line) {
    line = trimmed(line);
    if (line.starts_with('"'))
        line.remove_prefix(1);
    if (splitMarker(line))
        return true;
    if (line.size() < 2 || std::string_view("QqAa").find(line[0]) == std::string_view::npos)
        return false;
    const std::string start = lowerAscii(line.substr(0, 9));
    if (start.starts_with("question:") || start.starts_with("answer:") || line[1] == ';')
        return true;
    return start[0] == 'q' && std::string_view(" \t.,)|=").find(line[1]) != std::string::npos &&
           endsWithQuestionMark(line);
}

} // namespace twenty
