#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "formats/layouts/marker_shape.hpp"
#include "formats/markers.hpp"
#include "formats/readers.hpp"
#include "formats/text/lines.hpp"

namespace twenty {
namespace {

constexpr char question = 'Q';
constexpr char answer = 'A';
constexpr char gap = '-'; // A line that stands for a branch that isn't there.

char kindOf(std::string_view line) {
    if (const auto marked = splitMarker(line); marked && isStandardLetter(marked->letter)) {
        if (marked->letter == 'Q' || marked->letter == 'I')
            return question;
        return isFiller(marked->text) ? gap : answer;
    }
    if (isFiller(line))
        return gap;
    const std::vector<MarkerShape> shapes = markerShapesOf(line);
    return endsWithQuestionMark(line) || (!shapes.empty() && meansQuestion(shapes[0].marker))
               ? question
               : answer;
}

// Calls `take(lines)` for each line that is a node, while it returns true. In a file with markers,
// a title and the texts beneath lone markers are no nodes.
template <class Take>
void forEachNodeLine(std::string_view text, Take take) {
    Lines lines(text);
    std::size_t skipped = 0;
    while (lines.advanceAnyLength() && !splitMarker(lines.line()) && ++skipped <= maxTitleLines) {
    }
    if (!splitMarker(lines.line())) {
        lines = Lines(text);
        lines.advanceAnyLength();
    }
    const auto first = splitMarker(lines.line());
    const bool textsFollow =
        first ? trimmed(first->text).empty() : trimmed(lines.line()).size() == 1;
    while (take(lines) && (!textsFollow || lines.advanceAnyLength()) && lines.advanceAnyLength()) {
    }
}

std::string kindsIn(std::string_view text) {
    std::string kinds;
    forEachNodeLine(text, [&](const Lines& lines) {
        kinds += trimmed(lines.line()) == "Q" ? question : kindOf(lines.line());
        return kinds.size() <= 2 * maxNodes;
    });
    return kinds;
}

std::string withoutGaps(std::string kinds) {
    std::erase(kinds, gap);
    return kinds;
}

bool isPreorder(std::string_view kinds) {
    std::size_t wanted = 1;
    for (const char kind : kinds) {
        if (wanted == 0)
            return false;
        wanted = kind == question ? wanted + 1 : wanted - 1;
    }
    return wanted == 0;
}

bool isInOrder(std::string_view kinds) {
    for (std::size_t at = 0; at < kinds.size(); ++at)
        if (kinds[at] != (at % 2 == 0 ? answer : question))
            return false;
    return kinds.size() % 2 == 1;
}

// Level by level, where each of `forking` has two places in the next level, full or not.
bool fillsLevels(std::string_view kinds, std::string_view forking) {
    std::size_t child = 1;
    for (std::size_t at = 0; at < kinds.size(); ++at) {
        if (at >= child)
            return false;
        if (forking.find(kinds[at]) == std::string_view::npos)
            continue;
        for (const std::size_t end = child + 2; child < end; ++child)
            if ((child < kinds.size() && kinds[child] != gap) != (kinds[at] == question))
                return false;
    }
    return true;
}

[[noreturn]] void refuse(std::string_view text, std::string_view how) {
    std::size_t top = 0;
    forEachNodeLine(text, [&](const Lines& lines) { return (top = lines.number()) == 0; });
    throw FormatError(top, filledIn("the tree seems to be saved $1; the game needs preorder: each "
                                    "question, then all of one branch, then all of the other",
                                    {how}));
}

std::string_view indentOf(std::string_view line) {
    return line.substr(0, line.size() - withoutIndent(line).size());
}

// Follows the two ways in which a file may set its levels apart, each to the exclusion of the
// other.
class LevelSigns {
public:
    explicit LevelSigns(const Lines& root) : last_(root) {
        const auto marked = splitMarker(root.line());
        linesPerNode_ = marked && trimmed(marked->text).empty() ? 2 : 1;
    }

    // Whether the nodes up to this one still show their levels.
    bool fit(const Lines& node, bool startsLevel) {
        const bool hasGap = node.number() > last_.number() + linesPerNode_;
        const std::string_view indent = indentOf(node.line());
        const std::string before(indentOf(last_.line()));
        if (step_.empty() && indent.size() > before.size())
            step_ = indent.substr(before.size());
        byGaps_ = byGaps_ && hasGap == startsLevel && indent == before;
        byIndent_ = byIndent_ && !hasGap && !step_.empty() &&
                    indent == (startsLevel ? before + step_ : before);
        last_ = node;
        return byGaps_ || byIndent_;
    }

private:
    Lines last_;
    std::size_t linesPerNode_;
    std::string step_;
    bool byGaps_ = true;
    bool byIndent_ = true;
};

// A list by levels always makes some tree in preorder too. This says whether blank lines or
// indentation set the levels apart, and the two trees differ.
bool showsLevels(std::string_view text) {
    std::optional<LevelSigns> signs;
    std::size_t left = 1;  // Nodes still to come in this level.
    std::size_t below = 0; // Nodes in the next.
    bool fits = true;
    bool differs = false;
    forEachNodeLine(text, [&](const Lines& lines) {
        const bool startsLevel = left == 0;
        if (startsLevel)
            left = std::exchange(below, 0);
        if (signs)
            fits = left > 0 && signs->fit(lines, startsLevel);
        else
            signs.emplace(lines);
        // In preorder, a question's first branch would be the very next line.
        differs = differs || below > 0;
        below += kindOf(lines.line()) == question ? 2 : 0;
        --left;
        return fits;
    });
    return fits && differs && left == 0 && below == 0;
}

} // namespace

bool isByLevels(Source& file) {
    if (showsLevels(file.text))
        return true;
    if (std::ranges::count(file.sample, gap, kindOf) < 2)
        return false;
    const std::string kinds = kindsIn(file.text);
    const std::string nodes = withoutGaps(kinds);
    return nodes.size() >= 3 && nodes.size() < kinds.size() && isPreorder(nodes) &&
           (fillsLevels(kinds, "QA") || fillsLevels(kinds, "QA-"));
}

Loaded refuseLevels(Source& file) {
    refuse(file.text, "level by level (level order)");
}

bool hasAnswerFirst(Source& file) {
    if (std::ranges::count(file.sample, question, kindOf) == 0)
        return false;
    const std::string nodes = withoutGaps(kindsIn(file.text));
    return nodes.size() >= 3 &&
           (isInOrder(nodes) || isPreorder(std::string(nodes.rbegin(), nodes.rend())));
}

Loaded refuseAnswerFirst(Source& file) {
    refuse(file.text, isInOrder(withoutGaps(kindsIn(file.text)))
                          ? "in order (inorder), with each question between its branches"
                          : "in postorder, with each question after its branches");
}

bool hasKeyLines(const Source& file) {
    const std::vector<std::string_view>& lines = file.sample;
    if (lines.size() < 6)
        return false;
    // Of every other line, such as `left` and `right`, or each node's number.
    const auto varietyFrom = [&](std::size_t first) {
        TextTable texts;
        for (std::size_t at = first; at < lines.size(); at += 2)
            texts.add(std::ranges::all_of(trimmed(lines[at]), isAsciiDigit) ? "0" : lines[at]);
        return texts.size();
    };
    const std::size_t keys = varietyFrom(0);
    return (keys <= 3 && keys + 2 <= lines.size() / 2 && varietyFrom(1) > keys) ||
           3 * std::ranges::count_if(lines, isFiller) >= std::ssize(lines);
}

} // namespace twenty
