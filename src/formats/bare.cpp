#include <algorithm>
#include <utility>

#include "formats/layouts/found_tree.hpp"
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

bool isQuestionLine(std::string_view line) {
    const std::string_view text = trimmed(line);
    const auto end = static_cast<std::size_t>(text.data() - line.data()) + text.size();
    return questionMarkLength(text) > 0 && !line.substr(end).starts_with(lineGuard);
}

bool isGuarded(std::string_view line) {
    return line.substr(0, static_cast<std::size_t>(trimmed(line).data() - line.data()))
        .ends_with(lineGuard);
}

// Half of a sound file's lines ask. One with far fewer is no damaged tree, but something else.
bool isBare(Source& file) {
    const auto questions = std::ranges::count_if(file.sample, isQuestionLine);
    if (questions == 0)
        return file.sample.size() == 1 &&
               (file.options.first || isTreeFileName(file.options.fileName));
    return isWholeBareTree(file.text) ||
           (5 * questions >= std::ssize(file.sample) && !hasKeyLines(file));
}

bool isWholeBareTree(std::string_view text) {
    Lines lines(text);
    while (lines.advanceAnyLength() && !isQuestionLine(lines.line()))
        if (lines.number() > 2 * maxTitleLines)
            return false;
    return isWholeTree(lines, endsWithQuestionMark);
}

Loaded readBare(Source& file) {
    const auto& options = file.options;
    const std::optional<First> first =
        options.first ? options.first : orderForFileName(options.fileName);
    PreorderBuilder nodes(file.lineCount, first.value_or(First::Yes));
    Lines top(file.text);
    top.advance();
    Lines lines = skipTitle(top, file.warnings);
    const auto title = lines.number() == top.number() ? std::nullopt : std::optional(top);
    file.unkept = title ? "its title" : "";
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
    DeckInfo info = file.infoFor(Format::Bare);
    info.first = first.value_or(First::No);
    return {Deck(info, std::move(tree)), Format::Bare};
}

Written writeBare(const Deck& deck, First first) {
    const Tree& tree = deck.tree();
    Fitter fitter(Unfit::Controls);
    std::string bytes;
    std::string line;
    inPreorder(tree, first, [&](bool isQuestion, std::string_view text) {
        // A mark may be added.
        text = fitter.fitTrimmed(text, maxLineCharacters - 1);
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
        bytes.append(line) += '\n';
    });
    Written written{std::move(bytes), fitter.notes()};
    if (tree.size() == 1)
        written.notes.emplace_back("a bare file of one answer looks like a list of one name, and "
                                   "is read as that unless it is called knowledge.txt");
    return written;
}

} // namespace twenty
