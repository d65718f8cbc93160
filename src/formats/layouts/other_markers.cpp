#include "formats/layouts/line_layouts.hpp"
#include "formats/layouts/marker_shape.hpp"
#include "formats/layouts/node_lines.hpp"
#include "formats/markers.hpp"

namespace twenty {
namespace {

// Boyer and Moore's vote: if most other lines share a marker, this is it.
std::string_view likeliestThingMarker(const MarkerShape& shape, Lines lines) {
    std::string_view leader;
    std::size_t lead = 0;
    while (lines.advanceAnyLength()) {
        const std::string_view marker = shape.markerOf(lines.line());
        if (marker.empty() || isSameMarker(marker, shape.marker))
            continue;
        if (lead == 0)
            leader = marker;
        lead = isSameMarker(marker, leader) ? lead + 1 : lead - 1;
    }
    return leader;
}

// Before a space, `a` is an article unless it is written as the questions' marker is.
bool areOfOneKind(const MarkerShape& shape, std::string_view thingMarker) {
    const auto isLower = [](std::string_view marker) { return marker == lowerAscii(marker); };
    return shape.ending != " " || isLower(shape.marker) == isLower(thingMarker);
}

bool marksFile(const MarkerShape& shape, std::string_view thingMarker, const Lines& root) {
    if (thingMarker.empty() || !areOfOneKind(shape, thingMarker) || meansQuestion(thingMarker) ||
        (isStandardMarker(shape.marker) && isStandardMarker(thingMarker)))
        return false;
    QuestionEvidence questions(shape.marker);
    std::size_t things = 0;
    std::size_t others = 0;
    Lines lines = root;
    do {
        const std::string_view marker = shape.markerOf(lines.line());
        if (isSameMarker(marker, shape.marker))
            questions.add(textAfter(marker, lines.line()));
        else
            ++(isSameMarker(marker, thingMarker) ? things : others);
    } while (lines.advanceAnyLength());
    // Once, something like `Q;` is a slip of the hand. It takes two to show a layout.
    const bool mayBeSlip = questions.count() == 1 && shape.ending != "\t" &&
                           (resemblesMarker(root.line()) || isStandardMarker(thingMarker));
    const bool isLoneThing = things == 1 && (others > 0 || resemblesMarker(root.line()));
    return !mayBeSlip && !isLoneThing && things >= 2 * others && questions.holds(things);
}

FoundTree read(std::string_view text, const MarkerShape& shape, std::string_view thingMarker,
               Lines lines) {
    for (Lines above(text); above.advance() && above.number() < lines.number();)
        if (isSameMarker(shape.markerOf(above.line()), thingMarker))
            lines = above;
    NodeLines nodes(text, lines, shape.marker);
    do {
        const std::string_view marker = shape.markerOf(lines.line());
        const bool isQuestion = isSameMarker(marker, shape.marker);
        if (!isQuestion && !isSameMarker(marker, thingMarker))
            nodes.refuseMarker(lines, thingMarker);
        nodes.add(isQuestion, textAfter(marker, lines.line()), lines);
    } while (lines.advance());
    return nodes.finish(FileLayout::OtherMarkers, "lines with " + shownMarker(shape.marker) +
                                                      " before a question and " +
                                                      shownMarker(thingMarker) + " before a thing");
}

} // namespace

std::optional<FoundTree> readOtherMarkers(std::string_view text) {
    return readBelowTitle(text, [&](const Lines& root) -> std::optional<FoundTree> {
        for (const MarkerShape& shape : markerShapesOf(root.line())) {
            if (!meansQuestion(shape.marker) &&
                !mayBeQuestion(textAfter(shape.marker, root.line())))
                continue;
            const std::string_view thingMarker = likeliestThingMarker(shape, root);
            if (marksFile(shape, thingMarker, root))
                return read(text, shape, thingMarker, root);
        }
        return std::nullopt;
    });
}

} // namespace twenty
