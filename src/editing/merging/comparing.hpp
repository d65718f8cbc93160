// Compares a copy with the very deck that it was made from, so that every difference is its own.
#pragma once

#include "editing/merging/origin.hpp"

namespace twenty {

/// Needs a copy that holds a tree. A reworded thing is told from a removal and a lesson by the
/// facts that went with it. Throws std::length_error if the trees are huge and have little in
/// common.
Changes changesSince(const Origin& origin, const Deck& copy);

} // namespace twenty
