// A tree to and from the list of its nodes in preorder, which is how every format holds it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/lines.hpp"
#include "knowledge/limits.hpp"
#include "knowledge/tree.hpp"

namespace twenty {

/// Links nodes as they come. Their texts lie in a buffer that the reader holds until `finish`.
class PreorderBuilder {
public:
    /// Room is made for `expected` nodes, within the limit.
    explicit PreorderBuilder(std::size_t expected, First first = First::Yes);

    bool isWhole() const { return waiting_ == noNode && !nodes_.empty(); }

    /// Needs `!isWhole()`. Throws FormatError, naming `line`, past the limit on nodes.
    [[gnu::always_inline]] void add(bool isQuestion, std::size_t textStart, std::size_t textLength,
                                    std::size_t line) {
        const auto id = static_cast<NodeId>(nodes_.size());
        if (id == maxNodes)
            refuseManyNodes(line);
        if (id != 0 && !nodes_.back().isQuestion()) {
            QuestionNode& parent = nodes_[waiting_];
            waiting_ = parent.no;
            parent.no = id;
        }
        QuestionNode& node = nodes_.emplace_back();
        node.textStart = static_cast<std::uint32_t>(textStart);
        node.textLength = static_cast<std::uint32_t>(textLength);
        if (isQuestion) {
            node.yes = id + 1;
            node.no = waiting_;
            waiting_ = id;
        }
    }

    /// Throws FormatError for the deepest question that lacks a branch, if there is one. Needs a
    /// node, and `file` to be the buffer, so that lines can be counted in it.
    void checkWhole(std::string_view file, bool knowsOrder = true) const;

    /// Needs `isWhole()`.
    Tree finish(std::string texts);

private:
    std::vector<QuestionNode> nodes_;
    // The questions that lack a second branch form a stack, linked through their `no`.
    NodeId waiting_ = noNode;
    First first_;
};

/// Throws the FormatError for a line that comes after the tree's last answer. The likely cause is
/// a question above it that `lacks` its sign: the `title`, if one was skipped.
[[noreturn]] void refuseLeftOver(const Lines& at, const std::optional<Lines>& title,
                                 std::string_view lacks);

/// The question whose yes branch is the first answer in preorder. Needs a tree with a question.
NodeId lastQuestionOnYesSide(const Tree& tree);

/// Throws OrderUnknown, with that question and that answer: a player can tell yes from no for them.
[[noreturn]] void askForOrder(const Tree& tree);

/// Whether the lines from this one on are one whole tree in preorder.
template <class IsQuestion>
bool isWholeTree(Lines lines, IsQuestion isQuestion) {
    std::size_t wanted = 1;
    do
        wanted = isQuestion(lines.line()) ? wanted + 1 : wanted - 1;
    while (wanted > 0 && lines.advanceAnyLength());
    return wanted == 0 && !lines.advanceAnyLength();
}

/// Calls `visit(isQuestion, text)` for each node. Unlike `forEachNode`, it keeps no path.
template <class Visit>
void inPreorder(const Tree& tree, First first, Visit visit) {
    std::vector<NodeId> waiting;
    for (NodeId id = tree.root();;) {
        visit(tree.isQuestion(id), tree.text(id));
        if (tree.isQuestion(id)) {
            waiting.push_back(tree.child(id, first != First::Yes));
            id = tree.child(id, first == First::Yes);
        } else if (waiting.empty()) {
            return;
        } else {
            id = waiting.back();
            waiting.pop_back();
        }
    }
}

} // namespace twenty
