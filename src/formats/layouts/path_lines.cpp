#include <array>
#include <utility>

#include "formats/layouts/found_tree.hpp"
#include "formats/layouts/marker_shape.hpp"
#include "formats/text/lines.hpp"

namespace twenty {
namespace {

constexpr std::string_view separators = " \t:,;|=";

struct Alphabet {
    std::string_view letters; // The first branch's and the second's, then each in lower case.
    bool namesSides;
};

constexpr std::array alphabets{Alphabet{"YNyn", true}, Alphabet{"TFtf", true},
                               Alphabet{"LRlr", false}, Alphabet{"0101", false}};

struct PathLine {
    std::string_view path; // Empty if the line has none.
    std::string_view text;
};

// What comes between a path and its text: blanks, and at most one mark.
std::string_view withoutSeparator(std::string_view text) {
    text = trimmed(text);
    const bool hasMark = text.find_first_of(separators) == 0 || text.starts_with("- ");
    return trimmed(text.substr(hasMark ? 1 : 0));
}

PathLine split(std::string_view line, Alphabet alphabet) {
    line = trimmed(line);
    const std::size_t end = line.find_first_not_of(alphabet.letters);
    if (end == 0 || end == line.npos || withoutSeparator(line.substr(end)) == line.substr(end))
        return {"", line};
    return {line.substr(0, end), withoutSeparator(line.substr(end))};
}

// The root's empty path may have a stand-in.
std::string_view rootText(std::string_view line) {
    line = trimmed(line);
    const std::string_view start = line.substr(0, line.find_first_of(separators));
    const bool isStandIn = wordOf(start).empty()
                               ? start.size() < 3 && start != line && survey(start).isAscii
                               : isSameMarker(wordOf(start), "root");
    return isStandIn ? withoutSeparator(line.substr(start.size())) : line;
}

// The root is the line without a path that is nearest above the first with one, or else below it.
std::optional<Lines> rootIfPaths(std::string_view text, Alphabet alphabet) {
    std::optional<Lines> root;
    std::size_t paths = 0;
    std::size_t single = 0;
    std::size_t others = 0;
    std::size_t longer = 0;
    bool asks = false;
    for (Lines lines(text); lines.advanceAnyLength();) {
        const std::size_t length = split(lines.line(), alphabet).path.size();
        if (length == 0 && ++others > maxTitleLines + 2)
            return std::nullopt;
        if (length == 0 && (paths == 0 || !root))
            root = lines;
        paths += length > 0 ? 1 : 0;
        single += length == 1 ? 1 : 0;
        longer += length > 1 ? 1 : 0;
        asks = asks || endsWithQuestionMark(lines.line());
    }
    // Where more than two lines start with one of the letters alone, those are markers.
    const bool seemsPaths = longer > 1 ? single > 0 && (asks || single == 2) && paths > others
                                       : single == 2 && asks && others < 3;
    return seemsPaths && single <= 2 + longer / 2 ? root : std::nullopt;
}

class PathTree {
public:
    PathTree(std::string_view text, Alphabet alphabet) : text_(text), alphabet_(alphabet) {}

    void add(PathLine line, const Lines& at) {
        NodeId id = 0;
        for (const char letter : line.path) {
            if (branch(id, letter) == noNode) {
                if (nodes_.size() == maxNodes)
                    refuseManyNodes(at.number());
                branch(id, letter) = static_cast<NodeId>(nodes_.size());
                nodes_.push_back({.textStart = offsetOf(line.path)});
            }
            id = branch(id, letter);
        }
        if (nodes_[id].textLength > 0)
            throw FormatError(at.number(), "the path " + excerpt(line.path) + " is on line " +
                                               std::to_string(lineOf(nodes_[id])) +
                                               " already; each line needs a path of its own");
        if (line.text.empty())
            throw FormatError(at.number(), "there is no text after the path; add it");
        nodes_[id].textStart = offsetOf(line.text);
        nodes_[id].textLength = static_cast<std::uint32_t>(line.text.size());
    }

    Tree finish() {
        for (const QuestionNode& node : nodes_)
            check(node);
        return {std::move(nodes_), std::string(text_)};
    }

private:
    NodeId& branch(NodeId id, char letter) {
        return alphabet_.letters.find(letter) % 2 == 0 ? nodes_[id].yes : nodes_[id].no;
    }

    std::uint32_t offsetOf(std::string_view part) const {
        return static_cast<std::uint32_t>(part.data() - text_.data());
    }

    std::size_t lineOf(const QuestionNode& node) const { return lineAt(text_, node.textStart); }

    void check(const QuestionNode& node) const {
        if (node.textLength == 0)
            throw FormatError(lineOf(node), "this path leads through a question that no line "
                                            "holds; add that line, or mend the path");
        if ((node.yes == noNode) != (node.no == noNode))
            throw FormatError(
                lineOf(node),
                "the question " + excerpt(text_.substr(node.textStart, node.textLength)) +
                    " has no branch " + alphabet_.letters[node.yes == noNode ? 0 : 1] +
                    "; the file may be cut short");
    }

    std::string_view text_;
    Alphabet alphabet_;
    std::vector<QuestionNode> nodes_{1};
};

// A question that has lost both its branches looks like a thing, but for its mark.
void checkThings(const Tree& tree, std::string_view text) {
    if (answersAreGuesses(tree))
        return;
    std::size_t asking = 0;
    NodeId found = noNode;
    for (NodeId id = 0; id < tree.idLimit(); ++id)
        if (!tree.isQuestion(id) && endsWithQuestionMark(tree.text(id)) && asking++ == 0)
            found = id;
    // Among a hundred nodes and more, it is likelier a player's own slip.
    if (asking * 100 > tree.size())
        throw FormatError(lineAt(text, tree.node(found).textStart),
                          "the question " + excerpt(tree.text(found)) +
                              " has no branches; the file may be cut short");
}

const Alphabet* alphabetOf(std::string_view text) {
    for (const Alphabet& alphabet : alphabets)
        if (rootIfPaths(text, alphabet))
            return &alphabet;
    return nullptr;
}

} // namespace

bool hasPaths(Source& file) {
    return alphabetOf(file.text) != nullptr;
}

Loaded readPaths(Source& file) {
    const std::string_view text = file.text;
    const Alphabet alphabet = *alphabetOf(text);
    const Lines root = rootIfPaths(text, alphabet).value();
    PathTree nodes(text, alphabet);
    for (Lines lines(text); lines.advance();) {
        const PathLine line = split(lines.line(), alphabet);
        if (lines.number() == root.number())
            nodes.add({"", rootText(line.text)}, lines);
        else if (!line.path.empty())
            nodes.add(line, lines);
        else if (lines.number() < root.number())
            file.warnings.push_back(titleWarning(lines.number(), lines.line()));
        else
            throw FormatError(lines.number(), excerpt(lines.line()) +
                                                  " has no path, though it is not the first "
                                                  "question; add one, or remove the line");
    }
    Tree tree = nodes.finish();
    checkThings(tree, text);
    return loadedFrom({std::move(tree), FileLayout::Paths, alphabet.namesSides,
                       filledIn("lines that begin with their path in $1 and $2",
                                {alphabet.letters.substr(0, 1), alphabet.letters.substr(1, 1)})},
                      file);
}

} // namespace twenty
