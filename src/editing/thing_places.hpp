// Where each thing of a tree stands, and where each node hangs. Unlike a TreeIndex, it can be kept
// up to date as the tree changes.
#pragma once

#include <span>
#include <vector>

#include "knowledge/text_table.hpp"
#include "knowledge/tree.hpp"

namespace twenty {

struct ThingPlaces {
    explicit ThingPlaces(const Tree& tree) { note(tree, {}); }

    /// Takes in the node that hangs at `top`, and all beneath it.
    void note(const Tree& tree, Link top);

    /// The answers whose text matches `thing`, in the order that they were noted.
    std::span<const NodeId> of(std::string_view thing) const;

    Path pathTo(NodeId id) const;

    TextTable things;
    std::vector<std::vector<NodeId>> places; ///< By the ids of `things`.
    std::vector<Link> links;                 ///< By node.
};

} // namespace twenty
