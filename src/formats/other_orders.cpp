#include "formats/other_orders.hpp"

#include <optional>
#include <string>
#include <utility>

#include "formats/layouts/marker_shape.hpp"
#include "formats/markers.hpp"
#include "formats/text/lines.hpp"

namespace twenty {
namespace {

constexpr char question = 'Q';
constexpr char answer = 'A';
constexpr char gap = '-'; // A line that stands for a branch that isn't there.

bool isGap(std::string_view text) {
    text = trimmed(text);
    return spellsNull(text) || (text.size() < 3 && text.find_first_not_of("-#*._") == text.npos);
}

char kindOf(std::string_view line) {
    if (const auto marked = splitMarker(line); marked && isStandardLetter(marked->letter)) {
        if (marked->letter == 'Q' || marked->letter == 'I')
            return question;
        return !trimmed(marked->text).empty() && isGap(marked->text) ? gap : answer;
    }
    if (isGap(line))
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

// Whether `kinds` is one whole tree in preorder, if those in `forking` have two branches.
bool isPreorder(std::string_view kinds, std::string_view forking) {
    std::size_t wanted = 1;
    for (const char kind : kinds) {
        if (wanted == 0)
            return false;
        wanted = forking.find(kind) == std::string_view::npos ? wanted - 1 : wanted + 1;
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
bool isByLevels(std::string_view kinds, std::string_view forking) {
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

[[noreturn]] void refuse(std::size_t line, std::string_view how) {
    throw FormatError(line, "the tree seems to be saved " + std::string(how) +
                                "; the game needs preorder: each question, then all of one "
                                "branch, then all of the other");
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

} // namespace

void refuseOtherOrder(std::string_view text) {
    std::string kinds;
    std::size_t top = 0;
    forEachNodeLine(text, [&](const Lines& lines) {
        top = top == 0 ? lines.number() : top;
        kinds += trimmed(lines.line()) == "Q" ? question : kindOf(lines.line());
        return kinds.size() <= 2 * maxNodes;
    });
    std::string nodes = kinds;
    std::erase(nodes, gap);
    if (nodes.size() < 3)
        return;
    if (isPreorder(std::string(nodes.rbegin(), nodes.rend()), "Q"))
        refuse(top, "in postorder, with each question after its branches");
    if (isInOrder(nodes))
        refuse(top, "in order (inorder), with each question between its branches");
    if (nodes.size() + 2 > kinds.size() || !isPreorder(nodes, "Q"))
        return;
    if (isPreorder(kinds, "QA") && !isByLevels(kinds, "QA"))
        throw FormatError(top, "the tree seems to be saved with a line for each empty branch "
                               "beneath an answer; write nothing for those");
    if (isByLevels(kinds, "QA") || isByLevels(kinds, "QA-"))
        refuse(top, "level by level (level order), with lines for empty places");
}

void refuseVisibleLevels(std::string_view text) {
    std::optional<LevelSigns> signs;
    std::size_t top = 0;
    std::size_t left = 1;  // Nodes still to come in this level.
    std::size_t below = 0; // Nodes in the next.
    bool fits = true;
    bool differs = false;
    forEachNodeLine(text, [&](const Lines& lines) {
        const bool startsLevel = left == 0;
        if (startsLevel)
            left = std::exchange(below, 0);
        if (signs) {
            fits = left > 0 && signs->fit(lines, startsLevel);
        } else {
            signs.emplace(lines);
            top = lines.number();
        }
        // In preorder, a question's first branch would be the very next line.
        differs = differs || below > 0;
        below += kindOf(lines.line()) == question ? 2 : 0;
        --left;
        return fits;
    });
    if (fits && differs && left == 0 && below == 0)
        refuse(top, "level by level (level order)");
}

} // namespace twenty
