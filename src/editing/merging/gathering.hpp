// Compares a deck with one that may have changed too, or may never have been its origin. Only what
// the deck has learned is found: what it merely lacks is no change.
#pragma once

#include "editing/merging/ancestry.hpp"

namespace twenty {

/// Needs a copy that holds a tree, and the `ancestry` of this `origin`, which takes note of the
/// copy's edits. Throws std::length_error if the trees are huge and have little in common.
Changes changesToMerge(const Origin& origin, Ancestry& ancestry, const Deck& copy);

} // namespace twenty
