#include "source_lines.hpp"

#include <fstream>
#include <sstream>

#include "formats/format_error.hpp"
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

void Faults::add(const SourceLine& line, const std::string& cause) {
    attempt([&] { line.refuse(cause); });
}

void Faults::raise() const {
    if (!report_.empty())
        throw std::runtime_error(std::string(trimmed(report_)));
}

std::vector<Entry> entriesOf(const SourceFile& file, std::string_view marks, Faults& faults) {
    std::vector<Entry> entries;
    std::istringstream in(file.text);
    std::size_t number = 0;
    for (std::string raw; std::getline(in, raw);) {
        const SourceLine line{file.name + ':' + std::to_string(++number),
                              raw.find_first_not_of(' '), std::string(trimmed(raw))};
        if (line.text.empty() || line.text.starts_with('#'))
            continue;
        if (raw[line.indent] == '\t')
            faults.add(line, "indent with spaces, not tabs");
        else if (marks.find(line.text[0]) == marks.npos)
            entries.push_back({line});
        else if (entries.empty())
            faults.add(line, "there is no line above to continue");
        else
            entries.back().push_back(line);
    }
    return entries;
}

std::string markedText(const Entry& entry, char mark, std::string_view glue) {
    std::string text;
    for (const SourceLine& line : entry)
        if (line.text.starts_with(mark))
            text.append(text.empty() ? "" : glue).append(trimmed(line.text.substr(1)));
    return text;
}

Description descriptionOf(const Entry& entry, Faults& faults) {
    try {
        return readClauses(markedText(entry, '=', "|"));
    } catch (const FormatError& error) {
        faults.add(entry.front(), error.cause());
        return {};
    }
}

Bracketed headingOf(const SourceLine& line, std::string_view text, const std::string& levelName) {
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
