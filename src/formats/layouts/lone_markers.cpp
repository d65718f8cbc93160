#include "formats/layouts/line_layouts.hpp"
#include "formats/layouts/marker_shape.hpp"
#include "formats/layouts/node_lines.hpp"

namespace twenty {
namespace {

struct Markers {
    std::string_view question;
    std::string_view thing;
};

bool mayBeMarker(std::string_view word) {
    return word.size() <= 14 && word.find(' ') == std::string_view::npos &&
           (word.size() == 1 || !endsWithQuestionMark(word));
}

bool holdsOnly(const Lines& lines, std::string_view marker) {
    return isSameMarker(trimmed(lines.line()), marker);
}

// The first line that is short, is not the questions' marker, and doesn't follow that.
std::string_view thingMarkerBelow(Lines lines, std::string_view questionMarker) {
    for (bool followsMarker = true; lines.advanceAnyLength();) {
        const bool isMarker = holdsOnly(lines, questionMarker);
        if (!isMarker && !followsMarker && mayBeMarker(trimmed(lines.line())))
            return trimmed(lines.line());
        followsMarker = isMarker;
    }
    return "";
}

bool marksFile(Markers markers, Lines lines) {
    if (markers.thing.empty() ||
        (isStandardMarker(markers.question) && isStandardMarker(markers.thing)))
        return false;
    QuestionEvidence questions(markers.question);
    std::size_t things = 0;
    std::size_t count = 1;
    for (bool followsQuestion = true; lines.advanceAnyLength(); ++count) {
        if (followsQuestion)
            questions.add(lines.line());
        followsQuestion = holdsOnly(lines, markers.question);
        things += holdsOnly(lines, markers.thing) ? 1 : 0;
    }
    // Half of a sound file's lines are markers.
    const std::size_t marked = questions.count() + things;
    const bool isEnough = meansQuestion(markers.question) || (things > 1 && count > 5);
    return isEnough && marked * 20 >= count * 9 && questions.holds(things);
}

FoundTree read(std::string_view text, Markers markers, Lines lines) {
    for (Lines above(text); above.advance() && above.number() < lines.number();)
        if (holdsOnly(above, markers.thing))
            lines = above;
    NodeLines nodes(text, lines, markers.question);
    do {
        const bool isQuestion = holdsOnly(lines, markers.question);
        if (!isQuestion && !holdsOnly(lines, markers.thing))
            nodes.refuseMarker(lines, markers.thing);
        const Lines marker = lines;
        if (!lines.advance())
            nodes.add(isQuestion, "", marker);
        nodes.add(isQuestion, trimmed(lines.line()), lines);
    } while (lines.advance());
    return nodes.finish(FileLayout::LoneMarkers, "lines with " + shownMarker(markers.question) +
                                                     " above a question and " +
                                                     shownMarker(markers.thing) + " above a thing");
}

} // namespace

std::optional<FoundTree> readLoneMarkers(std::string_view text) {
    return readBelowTitle(text, [&](const Lines& root) -> std::optional<FoundTree> {
        const std::string_view question = trimmed(root.line());
        Lines below = root;
        if (!mayBeMarker(question) || !below.advanceAnyLength() ||
            (!meansQuestion(question) && !mayBeQuestion(below.line())))
            return std::nullopt;
        const Markers markers{question, thingMarkerBelow(root, question)};
        if (!marksFile(markers, root))
            return std::nullopt;
        return read(text, markers, root);
    });
}

} // namespace twenty
