// Trees whose lines have other markers than ours: before each text, above it, or on questions only.
#include "formats/layouts/marker_shape.hpp"
#include "formats/layouts/node_lines.hpp"
#include "formats/markers.hpp"

namespace twenty {
namespace {

constexpr std::size_t longestLoneMarker = 30;

struct Marking {
    FileLayout layout;
    MarkerShape question;
    std::string_view thing;
    Lines root;
};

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

bool marksAll(const MarkerShape& shape, std::string_view thingMarker, const Lines& root) {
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

std::optional<Marking> markingBeside(std::string_view, const Lines& root) {
    for (const MarkerShape& shape : markerShapesOf(root.line()))
        if (meansQuestion(shape.marker) || mayBeQuestion(textAfter(shape.marker, root.line())))
            if (const auto thing = likeliestThingMarker(shape, root); marksAll(shape, thing, root))
                return Marking{FileLayout::OtherMarkers, shape, thing, root};
    return std::nullopt;
}

bool marksQuestions(std::string_view text, const MarkerShape& shape, const Lines& root) {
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

std::optional<Marking> markingOfQuestions(std::string_view text, const Lines& root) {
    for (const MarkerShape& shape : markerShapesOf(root.line())) {
        // With no second marker to bear it out, a sentence's first word must not pass for one.
        const bool isDistinct =
            meansQuestion(shape.marker) || shape.ending.empty() ||
            (shape.ending != " " && shape.ending != "," && wordOf(shape.marker).size() == 1);
        if (isDistinct && !textAfter(shape.marker, root.line()).empty() &&
            marksQuestions(text, shape, root))
            return Marking{FileLayout::MarkedQuestions, shape, "", root};
    }
    return std::nullopt;
}

// The things' marker is the first line that is not the questions', and doesn't follow that.
template <bool IsOneWord>
std::optional<Marking> markingAbove(std::string_view, const Lines& root) {
    const auto mayStandAlone = [](std::string_view line) {
        return line.size() <= longestLoneMarker && (!IsOneWord || line.find(' ') == line.npos) &&
               (line.size() == 1 || (!endsWithQuestionMark(line) && line.find('?') == line.npos));
    };
    const std::string_view question = trimmed(root.line());
    if (!mayStandAlone(question))
        return std::nullopt;
    QuestionEvidence questions(question);
    std::string_view thing;
    std::size_t things = 0;
    std::size_t count = 1;
    bool followsQuestion = true;
    // Half of a sound file's lines are markers.
    const auto isMarked = [&] { return (questions.count() + things) * 20 >= count * 9; };
    for (Lines lines = root; lines.advanceAnyLength() && (count < 200 || isMarked()); ++count) {
        const std::string_view line = trimmed(lines.line());
        const bool isQuestion = isSameMarker(line, question);
        if (followsQuestion)
            questions.add(line);
        else if (thing.empty() && !isQuestion && mayStandAlone(line))
            thing = line;
        things += isSameMarker(line, thing) ? 1 : 0;
        followsQuestion = isQuestion;
    }
    // Several words may be any text, until they come again.
    const bool isEnough = (things > 1 && count > 5) || (IsOneWord && meansQuestion(question));
    const bool isWhole = things > 2 && things == questions.count() + 1 && count == 4 * things - 2;
    if (things == 0 || (isStandardMarker(question) && isStandardMarker(thing)) || !isEnough ||
        !isMarked() || (!questions.holds(things) && !isWhole))
        return std::nullopt;
    return Marking{FileLayout::LoneMarkers, {question, ""}, thing, root};
}

// Each line that may follow a title is tried as the root.
std::optional<Marking> markingOf(std::string_view text) {
    for (const auto markingAt :
         {&markingAbove<true>, &markingBeside, &markingOfQuestions, &markingAbove<false>}) {
        Lines root(text);
        for (std::size_t seen = 0; seen <= maxTitleLines && root.advanceAnyLength(); ++seen)
            if (auto marking = markingAt(text, root))
                return marking;
    }
    return std::nullopt;
}

} // namespace

bool hasOtherMarkers(Source& file) {
    return markingOf(file.text).has_value();
}

Loaded readOtherMarkers(Source& file) {
    const Marking marking = markingOf(file.text).value();
    const bool isAbove = marking.layout == FileLayout::LoneMarkers;
    const std::string_view thing = marking.thing;
    const auto markerOf = [&](const Lines& at) {
        return isAbove ? trimmed(at.line()) : marking.question.markerOf(at.line());
    };
    Lines lines = marking.root;
    for (Lines above(file.text); above.advance() && above.number() < lines.number();)
        if (!thing.empty() && isSameMarker(markerOf(above), thing))
            lines = above;
    NodeLines nodes(file, lines, marking.question.marker);
    do {
        const std::string_view marker = markerOf(lines);
        const bool isQuestion = isSameMarker(marker, marking.question.marker);
        if (!isQuestion && !thing.empty() && !isSameMarker(marker, thing))
            nodes.refuseMarker(lines, thing);
        const bool isWholeLine = isAbove ? lines.advance() : !isQuestion && thing.empty();
        nodes.add(isQuestion, isWholeLine ? trimmed(lines.line()) : textAfter(marker, lines.line()),
                  lines);
    } while (lines.advance());
    const char* pattern = isAbove ? "lines with $1 above a question and $2 above a thing"
                          : thing.empty()
                              ? "lines with $1 before a question and nothing before a thing"
                              : "lines with $1 before a question and $2 before a thing";
    return loadedFrom(
        nodes.finish(marking.layout,
                     filledIn(pattern, {shownMarker(marking.question.marker), shownMarker(thing)})),
        file);
}

} // namespace twenty
