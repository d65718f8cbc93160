#include "formats/layouts/node_lines.hpp"

#include <utility>

namespace twenty {

NodeLines::NodeLines(Source& file, const Lines& root, std::string_view questionMarker)
    : text_(file.text), questionMarker_(shownMarker(questionMarker)) {
    std::optional<Lines> question;
    const std::size_t before = file.warnings.size();
    for (Lines lines(text_); lines.advance() && lines.number() < root.number();) {
        if (!question && endsWithQuestionMark(lines.line()))
            question = lines;
        title_ = lines;
        file.warnings.push_back(titleWarning(lines.number(), lines.line()));
    }
    // A question and one more line could be a root and a whole branch, short of markers.
    if (question && file.warnings.size() > before + 1)
        throw FormatError(question->number(), excerpt(question->line()) + " lacks " +
                                                  questionMarker_ + "; mend it, or remove it");
}

void NodeLines::add(bool isQuestion, std::string_view text, const Lines& at) {
    if (nodes_.isWhole())
        refuseLeftOver(at, title_, questionMarker_);
    if (text.empty())
        throw FormatError(at.number(), "there is no text after the marker; add it");
    if (text.size() > maxLineCharacters && characterCount(text) > maxLineCharacters)
        refuseLongLine(at.number());
    nodes_.add(isQuestion, static_cast<std::size_t>(text.data() - text_.data()), text.size(),
               at.number());
}

void NodeLines::refuseMarker(const Lines& at, std::string_view thingMarker) const {
    throw FormatError(at.number(), excerpt(at.line()) + " stands where this file needs " +
                                       questionMarker_ + " or " + shownMarker(thingMarker) +
                                       "; add the marker, or remove the line");
}

FoundTree NodeLines::finish(FileLayout layout, std::string description) {
    nodes_.checkWhole(text_, false);
    return {nodes_.finish(std::string(text_)), layout, false, std::move(description)};
}

std::string shownMarker(std::string_view marker) {
    return excerpt(marker) + (marker.ends_with('\t') ? " and a tab" : "");
}

} // namespace twenty
