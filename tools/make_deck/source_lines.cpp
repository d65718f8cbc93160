#include "source_lines.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "knowledge/facts.hpp"
#include "language/text.hpp"

namespace twenty {

SourceFile readSourceFile(const std::filesystem::path& path) {
    const std::ifstream in(path, std::ios::binary);
    if (!in)
        throw std::runtime_error(path.string() + ": it cannot be read");
    std::ostringstream text;
    text << in.rdbuf();
    return {path.string(), text.str()};
}

void SourceLine::refuse(const std::string& cause) const {
    throw std::runtime_error(where + ": " + cause);
}

std::pair<std::string, std::string> SourceLine::around(std::string_view mark,
                                                       const std::string& expected) const {
    const std::size_t at = text.find(mark);
    if (at == std::string::npos || at == 0)
        refuse("expected " + expected);
    return {std::string(trimmed(text.substr(0, at))),
            std::string(trimmed(text.substr(at + mark.size())))};
}

std::vector<SourceLine> linesOf(const SourceFile& file) {
    std::vector<SourceLine> lines;
    std::istringstream in(file.text);
    std::size_t number = 0;
    for (std::string raw; std::getline(in, raw);) {
        const SourceLine line{file.name + ':' + std::to_string(++number),
                              raw.find_first_not_of(' '), std::string(trimmed(raw))};
        if (line.text.empty() || line.text.starts_with('#'))
            continue;
        if (raw[line.indent] == '\t')
            line.refuse("indent with spaces, not tabs");
        lines.push_back(line);
    }
    return lines;
}

std::vector<std::string> partsOf(std::string_view text, char separator) {
    std::vector<std::string> parts;
    std::istringstream in{std::string(text)};
    for (std::string part; std::getline(in, part, separator);)
        if (!trimmed(part).empty())
            parts.emplace_back(trimmed(part));
    return parts;
}

Heading headingOf(const SourceLine& line, std::string_view text, const std::string& levelName) {
    const std::size_t open = text.find(" (");
    const bool hasBrackets = open != text.npos && text.ends_with(')');
    const std::string_view inside =
        hasBrackets ? text.substr(open + 2, text.size() - open - 3) : "";
    if (inside.empty() || inside[0] < '1' || inside[0] > '0' + topOfScale ||
        (inside.size() > 1 && inside[1] != ' '))
        line.refuse("expected a " + levelName + " from 1 to 5, in brackets");
    return {std::string(text.substr(0, open)), static_cast<std::uint8_t>(inside[0] - '0'),
            std::string(trimmed(inside.substr(1)))};
}

} // namespace twenty
