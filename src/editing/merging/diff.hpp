// What a copy of a deck has that another lacks: the one comparison under merge, diff and editions.
//
// Three decks take part: the copy, the origin that it is compared with, and the ancestor that both
// grew from. Where the origin is that ancestor, every difference is the copy's own. Otherwise the
// two pasts stand in for it, and what the copy merely lacks is no change.
//
// Each needs a copy that holds a tree, and throws std::length_error if the trees are huge and have
// little in common.
#pragma once

#include "editing/merging/ancestry.hpp"
#include "editing/merging/changes.hpp"

namespace twenty {

Changes changesSince(const Origin& ancestor, const Deck& copy);

/// Needs the `ancestry` of this `origin`, which takes note of the copy's edits.
Changes changesToMerge(const Origin& origin, Ancestry& ancestry, const Deck& copy);

} // namespace twenty
