#include "formats/detection.hpp"

#include "formats/foreign.hpp"
#include "formats/layouts/line_layouts.hpp"
#include "formats/markers.hpp"
#include "formats/table/sheet.hpp"
#include "formats/text/lines.hpp"

namespace twenty {
namespace {

bool opensXml(std::string_view line) {
    return line.starts_with('<') &&
           (line.size() == 1 || isAsciiLetter(line[1]) || line[1] == '?' || line[1] == '!');
}

std::string_view afterComments(std::string_view text) {
    for (text = trimmed(text); text.starts_with("//") || text.starts_with("/*");) {
        const std::string_view close = text[1] == '/' ? "\n" : "*/";
        const std::size_t end = text.find(close, 2);
        text = end == std::string_view::npos ? "" : trimmed(text.substr(end + close.size()));
    }
    return text;
}

// True also of a file that is cut short after its first bracket, but not of a title like `[pets]`.
bool opensJson(std::string_view text) {
    text = afterComments(text);
    if (!text.starts_with('{') && !text.starts_with('['))
        return false;
    const std::string_view inside = afterComments(text.substr(1));
    return inside.empty() || inside.find_first_of(text[0] == '{' ? "\"'}" : "\"'{[]") == 0;
}

// True also of a header that is cut short.
bool opensDeck(std::string_view line) {
    constexpr std::string_view header = "twenty-deck";
    return line.starts_with(header) || (line.size() > 6 && header.starts_with(line));
}

// All that is left of a marked file that was cut after its first byte.
bool isLoneMarkerLetter(std::string_view line) {
    return line == "Q" || line == "A" || line == "I" || line == "L";
}

bool isQuestion(std::string_view line) {
    const std::string_view text = trimmed(line);
    const std::string_view after =
        line.substr(static_cast<std::size_t>(text.data() - line.data()) + text.size());
    return questionMarkLength(text) > 0 && !after.starts_with(lineGuard);
}

// `lines` stands on the first line that resembles a marker.
Detected markedFormat(Lines lines) {
    auto marked = splitMarker(lines.line());
    const auto isKnown = [&] { return marked && isStandardLetter(marked->letter); };
    if (!isKnown() && lines.advanceAnyLength())
        marked = splitMarker(lines.line());
    if (!isKnown())
        return {Format::Qa};
    if (marked->letter == 'I' || marked->letter == 'L')
        return {Format::Il};
    if (!trimmed(marked->text).empty())
        return {Format::Qa};
    // A sound file has an odd number of lines in one dialect and an even number in the other.
    if (!lines.advanceAnyLength() || splitMarker(lines.line()))
        return {Format::Qa, Format::TwoLine};
    return {Format::TwoLine};
}

} // namespace

Detected detect(std::string_view text, bool expectsTree) {
    Lines lines(text);
    lines.advanceAnyLength();
    const std::string_view first = trimmed(lines.line());
    if (!isGuarded(lines.line())) {
        if (opensXml(first))
            return {Format::Xml};
        if (opensJson(text))
            return {Format::Json};
        if (opensDeck(first))
            return {Format::Deck};
        if (table::hasOwnHeadings(lines.line()))
            return {Format::Table};
        if (isLoneMarkerLetter(first) && lines.lacksLineEnd())
            return {Format::Qa};
    }
    std::size_t count = 0;
    bool hasQuestion = false;
    do {
        ++count;
        if (resemblesMarker(lines.line()) && !isGuarded(lines.line()))
            return markedFormat(lines);
        hasQuestion = hasQuestion || isQuestion(lines.line());
    } while (lines.advanceAnyLength());
    return {hasQuestion || (count == 1 && expectsTree) ? Format::Bare : Format::Names};
}

bool isGuarded(std::string_view line) {
    return line.substr(0, static_cast<std::size_t>(trimmed(line).data() - line.data()))
        .ends_with(lineGuard);
}

bool startsGuarded(std::string_view text) {
    Lines lines(text);
    return lines.advanceAnyLength() && isGuarded(lines.line());
}

bool seemsLayoutOrTable(std::string_view text) {
    try {
        return seemsLineLayout(text) || table::findSheet(text).has_value();
    } catch (const FormatError&) {
        return true;
    }
}

bool needsGuard(std::string_view line, bool isFirst) {
    if (resemblesMarker(line))
        return true;
    return isFirst && (opensDeck(line) || line.starts_with('<') || line.starts_with('/') ||
                       opensJson(line) || !foreignKind(line).empty());
}

} // namespace twenty
