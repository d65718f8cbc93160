// A tree as Smart mode sees it: its distinct things and questions, and the leaves under each fork.
#pragma once

#include <cstdint>
#include <vector>

#include "game/smart/lists.hpp"
#include "knowledge/text_table.hpp"
#include "knowledge/tree.hpp"

namespace twenty::smart {

/// Where a leaf or a fork hangs: one side of a fork, or the root.
struct Side {
    std::uint32_t fork = noNode;
    bool yes = true;
};

/// A question node. Leaves are numbered in preorder, so each branch is a run of them.
struct Fork {
    TextId question = 0;
    std::uint32_t firstYes = 0;
    std::uint32_t firstNo = 0;
    std::uint32_t end = 0;
    Side above;
    bool repeats = false; ///< Whether a fork above it asks the same.
};

struct Leaf {
    TextId thing = 0;
    Side above;
};

struct Catalog {
    explicit Catalog(const Tree& tree);

    TextTable things;
    TextTable questions;
    std::vector<TextId> textOfNode; ///< In `things` or `questions`, by the node's kind.
    std::vector<Fork> forks;
    std::vector<Leaf> leaves;
    Lists<std::uint32_t> leavesOfThing;

    /// For each question, whether it does no more than name the things on its yes side, wherever
    /// it stands.
    std::vector<bool> isNaming;
};

} // namespace twenty::smart
