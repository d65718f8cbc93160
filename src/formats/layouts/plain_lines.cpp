// Trees with no markers in which something other than a question mark tells the things.
#include "formats/layouts/node_lines.hpp"
#include "formats/markers.hpp"

namespace twenty {
namespace {

// "Is it grey?" is a question, and only an article shows that a line may be a guess.
bool asksOfTrait(std::string_view line) {
    const std::string_view thing = afterWord(afterWord(line, "is"), "it");
    return afterWord(thing, "a").empty() && afterWord(thing, "an").empty() &&
           afterWord(thing, "the").empty();
}

// "Is it a bird?" may be a question too, so nothing but a whole tree is believed.
bool allAsk(Lines lines) {
    bool doAsk = asksOfTrait(lines.line());
    return doAsk &&
           isWholeTree(lines,
                       [&](std::string_view line) {
                           doAsk = doAsk && endsWithQuestionMark(line);
                           return doAsk && asksOfTrait(line);
                       }) &&
           doAsk;
}

// The first question of a bare file whose every answer starts "Is it".
std::optional<Lines> rootAboveGuesses(Lines lines) {
    for (std::size_t seen = 0; !endsWithQuestionMark(lines.line()); ++seen)
        if (seen == maxTitleLines || !lines.advanceAnyLength())
            return std::nullopt;
    bool doGuess = true;
    const bool isWhole = isWholeTree(lines, [&](std::string_view line) {
        doGuess = doGuess && (endsWithQuestionMark(line) || isWordedAsGuess(line));
        return doGuess && endsWithQuestionMark(line);
    });
    return isWhole && doGuess ? std::optional(lines) : std::nullopt;
}

Lines firstLineOf(const Source& file) {
    Lines lines(file.text);
    lines.advanceAnyLength();
    return lines;
}

std::string_view lastLineOf(const Source& file) {
    const std::string_view text = trimmed(file.text);
    return trimmed(text.substr(text.rfind('\n') + 1));
}

std::string_view withoutMarker(std::string_view line) {
    const auto marked = splitMarker(line);
    return trimmed(marked && isStandardLetter(marked->letter) ? marked->text : line);
}

// Calls `visit(isQuestion, lines)` for each node: a thing is one that two fillers follow. False if
// a filler stands anywhere else, or the nodes are not one whole tree with a question.
template <class Visit>
bool walkFilled(Lines lines, std::string_view filler, Visit visit) {
    const auto takesFiller = [&] {
        return lines.advanceAnyLength() && trimmed(lines.line()) == filler;
    };
    std::size_t wanted = 1;
    for (bool isRoot = true; trimmed(lines.line()) != filler; isRoot = false) {
        const Lines node = lines;
        const bool isThing = takesFiller();
        if (lines.number() == node.number() || (isThing && (isRoot || !takesFiller())))
            return false;
        visit(!isThing, node);
        wanted = isThing ? wanted - 1 : wanted + 1;
        if (isThing && lines.advanceAnyLength() == (wanted == 0))
            return false;
        if (wanted == 0)
            return true;
    }
    return false;
}

std::optional<Lines> rootAboveFillers(const Source& file) {
    const std::string_view filler = lastLineOf(file);
    Lines root = firstLineOf(file);
    for (int title = 0; title < 2 && !withoutMarker(filler).empty(); ++title) {
        // If only questions stand above it, a word is as likely the one thing that they all lead
        // to.
        bool isSure = isFiller(filler);
        const auto weigh = [&](bool isQuestion, const Lines& at) {
            const auto marked = splitMarker(at.line());
            isSure = isSure ||
                     (!isQuestion &&
                      (marked ? marked->letter == 'A' || marked->letter == 'L'
                              : !endsWithQuestionMark(at.line()) || isWordedAsGuess(at.line())));
        };
        if (walkFilled(root, filler, weigh) && isSure)
            return root;
        root.advanceAnyLength();
    }
    return std::nullopt;
}

} // namespace

bool isGuessLines(Source& file) {
    return allAsk(firstLineOf(file)) || rootAboveGuesses(firstLineOf(file));
}

Loaded readGuessLines(Source& file) {
    const std::optional<Lines> bareRoot = rootAboveGuesses(firstLineOf(file));
    Lines lines = bareRoot.value_or(firstLineOf(file));
    NodeLines nodes(file, lines, "?");
    do
        nodes.add(bareRoot ? endsWithQuestionMark(lines.line()) : asksOfTrait(lines.line()),
                  trimmed(lines.line()), lines);
    while (lines.advance());
    return loadedFrom(nodes.finish(FileLayout::Guesses, "lines in which 'Is it' guesses a thing"),
                      file, bareRoot ? Format::Bare : Format::Qa);
}

bool hasEmptyBranches(Source& file) {
    return rootAboveFillers(file).has_value();
}

Loaded readEmptyBranches(Source& file) {
    const Lines root = rootAboveFillers(file).value();
    NodeLines nodes(file, root, "?");
    walkFilled(root, lastLineOf(file), [&](bool isQuestion, const Lines& at) {
        nodes.add(isQuestion, withoutMarker(at.line()), at);
    });
    return loadedFrom(
        nodes.finish(FileLayout::EmptyBranches,
                     filledIn("lines with $1 for each empty branch", {excerpt(lastLineOf(file))})),
        file);
}

} // namespace twenty
