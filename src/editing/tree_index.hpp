// What a tree's links don't say: each node's parent and depth, and how much lies beneath it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "knowledge/branches.hpp"

namespace twenty {

/// Holds until the deck's shape changes. Ids must be of nodes in the tree, except for `holds`.
class TreeIndex {
public:
    explicit TreeIndex(const Deck& deck);

    const Deck& deck() const { return *deck_; }
    const Branches& branches() const { return branches_; }

    /// Every node, in preorder.
    std::span<const NodeId> nodes() const { return preorder_; }

    /// `top` and all beneath it, in preorder.
    std::span<const NodeId> subtree(NodeId top) const {
        return nodes().subspan(entries_[top].order, entries_[top].size);
    }

    bool holds(NodeId id) const { return id < entries_.size() && entries_[id].size > 0; }

    /// noNode for the root.
    NodeId parent(NodeId id) const { return entries_[id].parent; }
    bool isFirst(NodeId id) const { return entries_[id].first; }
    std::uint32_t depth(NodeId id) const { return entries_[id].depth; }

    /// The answers, or the names, beneath `id`.
    std::size_t countBeneath(NodeId id) const;

    /// Whether the way to `end` takes in `id`. False if `end` is noNode.
    bool leadsTo(NodeId id, NodeId end) const {
        return end != noNode && entries_[end].order - entries_[id].order < entries_[id].size;
    }

    Path pathTo(NodeId id) const;

    /// How an edit names the node, and no namesake. Needs a tree of questions.
    Place placeOf(NodeId id) const { return tracedPlaceAt(deck_->tree(), pathTo(id)); }

    /// Every question, or every other node, whose text matches `text`, in preorder.
    std::vector<NodeId> nodesMatching(std::string_view text, bool questions) const;

    /// Every place where the text of `id` stands, itself included.
    std::vector<NodeId> placesOf(NodeId id) const;

    /// The last `most` nodes on the way to `id`, ending with it. The root is never among them, so
    /// each stands for one reply.
    std::vector<NodeId> trail(NodeId id, std::size_t most) const;

    /// As far along `path` as the tree goes. noNode if it is empty.
    NodeId follow(const Path& path) const;

private:
    struct Entry {
        NodeId parent = noNode;
        std::uint32_t depth = 0;
        std::uint32_t order = 0;
        std::uint32_t size = 0;
        bool first = true;
    };

    const Deck* deck_;
    Branches branches_;
    std::vector<Entry> entries_;
    std::vector<NodeId> preorder_;
};

} // namespace twenty
