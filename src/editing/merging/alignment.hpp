// Pairs the nodes of two trees that grew from one, whatever either has since gained, lost, reworded
// or swapped. Trees that never were one simply have few pairs.
#pragma once

#include <vector>

#include "knowledge/tree.hpp"

namespace twenty {

/// Takes one pass over `copy`, and looks no text up.
struct Alignment {
    Alignment(const Tree& origin, const Tree& copy);

    /// A node of the copy that has no partner.
    struct Stray {
        NodeId id = noNode;
        NodeId above = noNode; ///< For a question put above one of the origin's nodes: that node.
    };

    /// By the copy's ids. Inside a branch that is the same in both trees, links may be left out.
    std::vector<Link> links;
    std::vector<NodeId> partners;
    std::vector<bool> isSwapped;

    /// By the origin's ids.
    std::vector<bool> isPaired;

    /// In each, a node comes after those above it. An altered node is swapped, or differs from its
    /// partner in some letter.
    std::vector<Stray> strays;
    std::vector<NodeId> altered;
};

} // namespace twenty
