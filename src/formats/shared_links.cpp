#include "formats/shared_links.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "formats/text/lines.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr std::size_t longestLabel = 60;
constexpr std::size_t mostQuoted = 5;
// No mail program breaks a line that is shorter.
constexpr std::size_t shortestBrokenLine = 60;

// How `#deck=` is spelt, and the sign that then starts an escape. Filters escape it once or twice,
// and Proofpoint's has the last two ways of its own.
struct Marker {
    std::string_view text;
    char escape = '%';
};
constexpr std::array<Marker, 9> markers{{{"#deck="},
                                         {"#deck%3D"},
                                         {"%23deck="},
                                         {"%23deck%3D"},
                                         {"%23deck%3d"},
                                         {"%2523deck%3D"},
                                         {"%2523deck%253D"},
                                         {"*deck="},
                                         {"-23deck-3D", '-'}}};

struct Found {
    std::size_t at = 0;
    Marker marker;
};

std::optional<Found> findMarker(std::string_view text) {
    for (auto at = text.find("deck"); at != text.npos; at = text.find("deck", at + 1))
        for (const Marker& marker : markers)
            if (const std::size_t lead = marker.text.find("deck");
                lead <= at && text.substr(at - lead).starts_with(marker.text))
                return Found{at - lead, marker};
    return std::nullopt;
}

std::string takeDigits(std::string_view& text, char escape) {
    std::string digits;
    while (!text.empty()) {
        auto digit = static_cast<unsigned char>(text.front());
        const std::size_t length = text.front() == escape && text.size() >= 3 ? 3 : 1;
        if (length > 1)
            std::from_chars(&text[1], &text[1] + 2, digit, 16);
        if (linkDigits.find(static_cast<char>(digit)) == linkDigits.npos)
            break;
        digits += static_cast<char>(digit);
        text.remove_prefix(length);
    }
    return digits;
}

// Each `+ 1` turns "not found" into the start.
std::string labelIn(std::string_view before) {
    before = before.substr(0, before.find_last_of(" \t,") + 1);
    return shortened(typedLine(before.substr(0, before.find_last_not_of(" \t:,-") + 1)),
                     longestLabel);
}

std::string_view unquoted(std::string_view line) {
    return trimmed(line.substr(std::min(line.size(), line.find_first_not_of("> \t"))));
}

// Moves `lines` over those on which a link goes on. The last may end in a full stop or a bracket.
void takeBrokenEnd(Lines& lines, char escape, std::string& packed) {
    for (Lines next = lines;
         lines.line().size() >= shortestBrokenLine && next.advanceAnyLength();) {
        std::string_view rest = unquoted(next.line());
        const std::string digits = takeDigits(rest, escape);
        if (digits.empty() || rest.find_first_not_of(".,)>") != rest.npos)
            return;
        packed += digits;
        lines = next;
    }
}

// Gives false if the line holds none.
bool takeLinks(Lines& lines, std::size_t first, std::vector<SharedLink>& links) {
    const std::size_t before = links.size();
    std::string_view rest = unquoted(lines.line());
    while (const std::optional<Found> found = findMarker(rest)) {
        std::string label = labelIn(rest.substr(0, found->at));
        if (label.empty())
            label = filledIn("link $1", {std::to_string(first + links.size())});
        rest.remove_prefix(found->at + found->marker.text.size());
        std::string packed = takeDigits(rest, found->marker.escape);
        if (rest.empty())
            takeBrokenEnd(lines, found->marker.escape, packed);
        links.push_back({std::move(label), std::move(packed)});
    }
    return links.size() > before;
}

// Not one in quotes, as XML and JSON have them.
bool holdsAddress(std::string_view line) {
    const std::size_t at = std::min(line.find("http://"), line.find("https://"));
    return at != line.npos &&
           (at == 0 || std::string_view(" \t<(").find(line[at - 1]) != line.npos);
}

bool isAllAddresses(std::string_view text) {
    Lines lines(text);
    while (lines.advanceAnyLength())
        if (!holdsAddress(lines.line()))
            return false;
    return true;
}

std::string quotedLine(std::string_view line) {
    return inQuotes(typedLine(line), longestLabel);
}

} // namespace

SharedLinks sharedLinksIn(std::string_view text, std::size_t first) {
    SharedLinks found;
    if (text.starts_with("twenty-") || text.starts_with("Q:") ||
        (!findMarker(text) && !isAllAddresses(text)))
        return found;
    std::size_t others = 0;
    std::string examples;
    for (Lines lines(text); lines.advanceAnyLength();) {
        if (takeLinks(lines, first, found.links))
            continue;
        if (holdsAddress(lines.line()))
            found.remarks.push_back(
                filledIn("$1 carries no lessons. Ask for the link that Share gives.",
                         {quotedLine(lines.line())}));
        else if (++others <= mostQuoted)
            examples.append(others > 1 ? ", " : "").append(quotedLine(lines.line()));
    }
    if (others > 0)
        found.remarks.push_back(filledIn(others > mostQuoted ? "No link is in $1, such as $2."
                                                             : "No link is in $1: $2.",
                                         {counted(others, "line"), examples}));
    return found;
}

} // namespace twenty
