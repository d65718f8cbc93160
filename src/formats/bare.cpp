#include "formats/bare.hpp"

#include <utility>

#include "formats/detection.hpp"
#include "formats/layouts/line_layouts.hpp"
#include "formats/preorder.hpp"
#include "formats/text/fitter.hpp"
#include "formats/text/lines.hpp"

namespace twenty {
namespace {

// Returns the lines, standing on the root.
Lines skipTitle(const Lines& top, std::vector<Warning>& warnings) {
    std::vector<Warning> skipped;
    Lines lines = top;
    while (!endsWithQuestionMark(lines.line())) {
        skipped.push_back(titleWarning(lines.number(), lines.line()));
        if (skipped.size() > maxTitleLines || !lines.advance())
            return top;
    }
    // Several lines could be a root that lost its mark, and its first branch. Only a gap beneath
    // them shows that they are a title.
    if (skipped.size() > 1 && skipped.back().line + 1 == lines.number())
        return top;
    warnings.insert(warnings.end(), skipped.begin(), skipped.end());
    return lines;
}

std::string_view withoutQuestionMarks(std::string_view text) {
    while (const std::size_t mark = questionMarkLength(text))
        text = trimmed(text.substr(0, text.size() - mark));
    return text;
}

} // namespace

Tree readBare(Decoded& file, std::optional<First> first, std::vector<Warning>& warnings) {
    PreorderBuilder nodes(file.lineCount, first.value_or(First::Yes));
    Lines top(file.text);
    top.advance();
    Lines lines = skipTitle(top, warnings);
    const auto title = lines.number() == top.number() ? std::nullopt : std::optional(top);
    file.hasTitle = title.has_value();
    do {
        const std::string_view text = trimmed(lines.line());
        if (nodes.isWhole())
            refuseLeftOver(lines, title, "a final '?'");
        nodes.add(questionMarkLength(text) > 0,
                  static_cast<std::size_t>(text.data() - file.text.data()), text.size(),
                  lines.number());
    } while (lines.advance());
    nodes.checkWhole(file.text, first.has_value());
    Tree tree = nodes.finish(std::move(file.text));
    if (!first && tree.size() > 1)
        askForOrder(tree);
    return tree;
}

Tree readBareGuessingNoFirst(Decoded& file, std::vector<Warning>& warnings) {
    Tree tree = readBare(file, First::No, warnings);
    if (tree.size() == 1)
        return tree;
    NodeId question = tree.root();
    while (tree.isQuestion(tree.child(question, false)))
        question = tree.child(question, false);
    warnings.push_back({0, "no was taken to come first, so the answer to " +
                               excerpt(tree.text(question)) + " for " +
                               excerpt(tree.text(tree.child(question, false))) +
                               " is no. If it is yes, run this again with --first yes"});
    return tree;
}

Written writeBare(const Tree& tree, First first) {
    Fitter fitter(Unfit::Controls);
    std::string bytes;
    std::string line;
    bool allGuess = true;
    inPreorder(tree, first, [&](bool isQuestion, std::string_view text) {
        // A guard and a mark may be added.
        text = fitter.fitTrimmed(text, maxLineCharacters - 2);
        line = text;
        if (isQuestion && questionMarkLength(text) == 0) {
            fitter.count(Change::MarkAdded, text);
            line += '?';
        } else if (!isQuestion && questionMarkLength(text) > 0) {
            fitter.count(Change::MarkDropped, text);
            line = withoutQuestionMarks(text);
            if (line.empty())
                line = fitter.fitNonBlank("", 0);
        }
        allGuess = allGuess && (isQuestion || isWordedAsGuess(line));
        if (needsGuard(line, bytes.empty()))
            bytes += lineGuard;
        bytes.append(line) += '\n';
    });
    if (!startsGuarded(bytes) && ((allGuess && tree.size() > 1) || seemsLayoutOrTable(bytes)))
        bytes.insert(0, lineGuard);
    Written written{std::move(bytes), fitter.notes()};
    if (tree.size() == 1)
        written.notes.emplace_back("a bare file of one answer looks like a list of one name, and "
                                   "is read as that unless it is called knowledge.txt");
    return written;
}

} // namespace twenty
