// A tree of questions and answers, of any height: nodes link by index, so nothing recurses.
//
//     Tree tree("cat");
//     tree.relink({}, tree.addQuestion("Does it bark?", tree.addAnswer("dog"), tree.root()));
//     forEachNode(tree, [&](NodeId id, const Path&) { std::cout << tree.text(id) << '\n'; });
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace twenty {

using NodeId = std::uint32_t;
inline constexpr NodeId noNode = std::numeric_limits<NodeId>::max();

/// The replies that lead from the root to a node: true for yes.
using Path = std::vector<bool>;

/// A question with two branches, or an answer with none. Its text lies in its tree's buffer.
struct QuestionNode {
    std::uint32_t textStart = 0;
    std::uint32_t textLength = 0;
    NodeId yes = noNode;
    NodeId no = noNode;

    bool isQuestion() const { return yes != noNode; }
};

/// Where a node hangs: one side of `parent`, or the root if there is no parent.
struct Link {
    NodeId parent = noNode;
    bool yes = true;
};

/// Every NodeId given to a member must come from this tree. An id stays valid, and keeps its kind,
/// for the tree's life; a text's view is valid until the next change.
class Tree {
public:
    /// A tree of one answer.
    explicit Tree(std::string_view answer = "computer");

    /// Adopts what a reader made. `nodes` must form one whole tree under node 0, with their texts
    /// inside `texts`.
    Tree(std::vector<QuestionNode> nodes, std::string texts);

    NodeId root() const { return root_; }
    const QuestionNode& node(NodeId id) const { return nodes_[id]; }
    bool isQuestion(NodeId id) const { return nodes_[id].isQuestion(); }
    NodeId child(NodeId id, bool yes) const { return yes ? nodes_[id].yes : nodes_[id].no; }

    /// The node that hangs at `link`.
    NodeId at(Link link) const {
        return link.parent == noNode ? root_ : child(link.parent, link.yes);
    }

    /// The text as it was read, blanks included.
    std::string_view text(NodeId id) const {
        return {texts_.data() + nodes_[id].textStart, nodes_[id].textLength};
    }

    /// The number of nodes in the tree.
    std::size_t size() const { return nodes_.size() - dropped_; }

    /// One more than the greatest id, for tables indexed by id. Removed nodes keep theirs.
    std::size_t idLimit() const { return nodes_.size(); }

    /// Makes a node, which the caller then hangs with `relink` or beneath another new question.
    /// Throws std::length_error if the texts would pass 4 GB.
    NodeId addAnswer(std::string_view text);
    NodeId addQuestion(std::string_view text, NodeId yes, NodeId no);

    /// Hangs `id` at `link`. What hung there must be hung elsewhere or counted by `noteDropped`.
    void relink(Link link, NodeId id);

    /// Records that `count` nodes no longer hang anywhere.
    void noteDropped(std::size_t count) { dropped_ += count; }

    void reword(NodeId id, std::string_view text);
    void swapBranches(NodeId question);

    /// True for the same shape and the same texts, whatever the ids.
    bool operator==(const Tree& other) const;

private:
    std::vector<QuestionNode> nodes_;
    std::string texts_;
    NodeId root_ = 0;
    std::size_t dropped_ = 0;
};

/// Calls `visit(id, path)` for `top` and all beneath it, in preorder with yes first. The path
/// starts at `top`, so its size is the depth.
template <class Visit>
void forEachNode(const Tree& tree, NodeId top, Visit visit) {
    struct Waiting {
        NodeId id;
        std::uint32_t depth;
    };
    std::vector<Waiting> noBranches;
    Path path;
    for (NodeId id = top;;) {
        visit(id, static_cast<const Path&>(path));
        if (tree.isQuestion(id)) {
            noBranches.push_back({tree.child(id, false), static_cast<std::uint32_t>(path.size())});
            path.push_back(true);
            id = tree.child(id, true);
        } else if (noBranches.empty()) {
            return;
        } else {
            id = noBranches.back().id;
            path.resize(noBranches.back().depth);
            path.push_back(false);
            noBranches.pop_back();
        }
    }
}

template <class Visit>
void forEachNode(const Tree& tree, Visit visit) {
    forEachNode(tree, tree.root(), visit);
}

/// The path from `top` to the first node, in preorder, for which `matches(id)` holds.
template <class Matches>
std::optional<Path> findNode(const Tree& tree, NodeId top, Matches matches) {
    std::optional<Path> found;
    forEachNode(tree, top, [&](NodeId id, const Path& path) {
        if (!found && matches(id))
            found = path;
    });
    return found;
}

/// The link at the end of `path`. Nothing if the path runs past an answer.
std::optional<Link> linkAt(const Tree& tree, const Path& path);

/// The texts of the answers at or beneath `top`, in preorder. It stops once it has more than
/// `most`.
std::vector<std::string_view> thingsBeneath(const Tree& tree, NodeId top, std::size_t most);

/// A copy of `top` and all beneath it.
Tree subtree(const Tree& tree, NodeId top);

/// Copies `top` of `from`, another tree, and all beneath it into `tree`, still to be hung.
NodeId addBranch(Tree& tree, const Tree& from, NodeId top);

} // namespace twenty
