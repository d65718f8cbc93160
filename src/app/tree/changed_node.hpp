// Where to look after an undo or a redo.
#pragma once

#include <optional>

#include "editing/tree_index.hpp"

namespace twenty {

/// The node that an edit has just put in or changed, or else the one that took the place of what it
/// removed, going by `back`, which undoes it. For a change to one thing's facts that is `selected`,
/// if the thing stands there. noNode if the change has no one place.
NodeId changedNode(const TreeIndex& index, const Edit& back, NodeId selected);

/// Where the name stands that `edit` is about to remove, if it removes one.
std::optional<Path> pathOfRemovedName(const TreeIndex& index, const Edit& edit);

} // namespace twenty
