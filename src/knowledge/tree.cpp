#include "knowledge/tree.hpp"

#include <cassert>
#include <stdexcept>
#include <utility>

namespace twenty {

Tree::Tree(std::string_view answer) {
    addAnswer(answer);
}

Tree::Tree(std::vector<QuestionNode> nodes, std::string texts)
    : nodes_(std::move(nodes)), texts_(std::move(texts)) {
    assert(nodes_.size() % 2 == 1);
}

NodeId Tree::addAnswer(std::string_view text) {
    return addQuestion(text, noNode, noNode);
}

NodeId Tree::addQuestion(std::string_view text, NodeId yes, NodeId no) {
    const auto id = static_cast<NodeId>(nodes_.size());
    nodes_.push_back({.yes = yes, .no = no});
    try {
        reword(id, text);
    } catch (...) {
        nodes_.pop_back();
        throw;
    }
    return id;
}

void Tree::relink(Link link, NodeId id) {
    assert(link.parent == noNode || isQuestion(link.parent));
    if (link.parent == noNode)
        root_ = id;
    else
        (link.yes ? nodes_[link.parent].yes : nodes_[link.parent].no) = id;
}

void Tree::reword(NodeId id, std::string_view text) {
    const std::size_t start = texts_.size();
    if (text.size() > std::numeric_limits<std::uint32_t>::max() - start)
        throw std::length_error("the tree's texts pass 4 GB");
    texts_ += text;
    nodes_[id].textStart = static_cast<std::uint32_t>(start);
    nodes_[id].textLength = static_cast<std::uint32_t>(text.size());
}

void Tree::swapBranches(NodeId question) {
    std::swap(nodes_[question].yes, nodes_[question].no);
}

bool Tree::operator==(const Tree& other) const {
    std::vector<std::pair<NodeId, NodeId>> waiting{{root_, other.root_}};
    while (!waiting.empty()) {
        const auto [ours, theirs] = waiting.back();
        waiting.pop_back();
        if (isQuestion(ours) != other.isQuestion(theirs) || text(ours) != other.text(theirs))
            return false;
        if (isQuestion(ours))
            for (const bool yes : {false, true})
                waiting.emplace_back(child(ours, yes), other.child(theirs, yes));
    }
    return true;
}

std::optional<Link> linkAt(const Tree& tree, const Path& path) {
    Link link;
    for (const bool yes : path) {
        if (!tree.isQuestion(tree.at(link)))
            return std::nullopt;
        link = {tree.at(link), yes};
    }
    return link;
}

std::vector<std::string_view> thingsBeneath(const Tree& tree, NodeId top, std::size_t most) {
    std::vector<std::string_view> things;
    for (std::vector<NodeId> waiting{top}; !waiting.empty() && things.size() <= most;) {
        const NodeId id = waiting.back();
        waiting.pop_back();
        if (!tree.isQuestion(id))
            things.push_back(tree.text(id));
        else
            for (const bool yes : {false, true})
                waiting.push_back(tree.child(id, yes));
    }
    return things;
}

Tree subtree(const Tree& tree, NodeId top) {
    Tree copy("");
    copy.relink({}, addBranch(copy, tree, top));
    copy.noteDropped(1);
    return copy;
}

NodeId addBranch(Tree& tree, const Tree& from, NodeId top) {
    std::vector<NodeId> preorder;
    forEachNode(from, top, [&](NodeId id, const Path&) { preorder.push_back(id); });

    // Backwards, a question comes just after its yes branch, which comes after its no branch.
    std::vector<NodeId> made;
    for (; !preorder.empty(); preorder.pop_back()) {
        const NodeId id = preorder.back();
        if (from.isQuestion(id)) {
            const NodeId yes = made.back();
            made.pop_back();
            made.back() = tree.addQuestion(from.text(id), yes, made.back());
        } else {
            made.push_back(tree.addAnswer(from.text(id)));
        }
    }
    return made.back();
}

} // namespace twenty
