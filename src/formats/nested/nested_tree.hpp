// Finds the binary tree in another program's XML or JSON, by its shape.
#pragma once

#include <optional>

#include "formats/layouts/found_tree.hpp"
#include "formats/nested/outline.hpp"

namespace twenty {

/// `layout` is OtherXml or OtherJson. Gives nothing if no record has two branches. Throws
/// FormatError if the tree is damaged.
std::optional<FoundTree> findNestedTree(const Outline& outline, FileLayout layout);

} // namespace twenty
