#include "formats/layouts/line_layouts.hpp"
#include "formats/layouts/marker_shape.hpp"
#include "formats/layouts/node_lines.hpp"
#include "formats/markers.hpp"

namespace twenty {
namespace {

// With no second marker to bear it out, the first word of a sentence must not pass for one.
bool isDistinct(const MarkerShape& shape) {
    return meansQuestion(shape.marker) || shape.ending.empty() ||
           (shape.ending != " " && shape.ending != "," && wordOf(shape.marker).size() == 1);
}

bool marksFile(std::string_view text, const MarkerShape& shape, const Lines& root) {
    QuestionEvidence questions(shape.marker);
    std::size_t things = 0;
    for (Lines lines(text); lines.advanceAnyLength();) {
        const std::string_view line = lines.line();
        const std::string_view marker = shape.markerOf(line);
        if (lines.number() >= root.number() && isSameMarker(marker, shape.marker)) {
            questions.add(textAfter(marker, line));
            continue;
        }
        // Either shows a bare file, perhaps with its lines numbered.
        const bool seemsBare =
            !marker.empty() || (endsWithQuestionMark(line) && !isWordedAsGuess(line));
        if (resemblesMarker(line) || (seemsBare && !meansQuestion(shape.marker)))
            return false;
        things += lines.number() > root.number() ? 1 : 0;
    }
    // One `Q:` above two plain lines is as likely a Q:/A: file that has lost its other markers.
    const bool mayBeDamage = questions.count() == 1 && resemblesMarker(root.line());
    return things > 0 && !mayBeDamage && questions.holds(things);
}

FoundTree read(std::string_view text, const MarkerShape& shape, Lines lines) {
    NodeLines nodes(text, lines, shape.marker);
    do {
        const std::string_view marker = shape.markerOf(lines.line());
        const bool isQuestion = isSameMarker(marker, shape.marker);
        nodes.add(isQuestion, isQuestion ? textAfter(marker, lines.line()) : trimmed(lines.line()),
                  lines);
    } while (lines.advance());
    return nodes.finish(FileLayout::MarkedQuestions,
                        "lines with " + shownMarker(shape.marker) +
                            " before a question and nothing before a thing");
}

} // namespace

std::optional<FoundTree> readMarkedQuestions(std::string_view text) {
    return readBelowTitle(text, [&](const Lines& root) -> std::optional<FoundTree> {
        for (const MarkerShape& shape : markerShapesOf(root.line()))
            if (isDistinct(shape) && !textAfter(shape.marker, root.line()).empty() &&
                marksFile(text, shape, root))
                return read(text, shape, root);
        return std::nullopt;
    });
}

} // namespace twenty
