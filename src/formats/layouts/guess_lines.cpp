#include "formats/layouts/line_layouts.hpp"
#include "formats/layouts/node_lines.hpp"

namespace twenty {
namespace {

// "Is it grey?" is a question, and only an article shows that a line may be a guess.
bool guessesThing(std::string_view line) {
    const std::string_view thing = afterWord(afterWord(line, "is"), "it");
    return !afterWord(thing, "a").empty() || !afterWord(thing, "an").empty() ||
           !afterWord(thing, "the").empty();
}

// "Is it a bird?" may be a question too, so nothing but a whole tree is believed.
bool makesWholeTree(Lines lines) {
    std::size_t wanted = 1;
    do {
        if (wanted == 0 || !endsWithQuestionMark(lines.line()))
            return false;
        wanted = guessesThing(lines.line()) ? wanted - 1 : wanted + 1;
    } while (lines.advanceAnyLength());
    return wanted == 0;
}

} // namespace

std::optional<FoundTree> readGuessLines(std::string_view text) {
    Lines lines(text);
    if (!lines.advanceAnyLength() || guessesThing(lines.line()) || !makesWholeTree(lines))
        return std::nullopt;
    NodeLines nodes(text, lines, "?");
    do
        nodes.add(!guessesThing(lines.line()), trimmed(lines.line()), lines);
    while (lines.advance());
    return nodes.finish(FileLayout::Guesses, "lines in which 'Is it a ...?' guesses a thing");
}

} // namespace twenty
