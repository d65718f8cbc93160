// Divides an outline among the nodes of a tree: each gets a branch, less the branches inside that.
#pragma once

#include <vector>

#include "formats/nested/forks.hpp"
#include "knowledge/tree.hpp"

namespace twenty {

struct NodeRecord {
    ItemId top = 0;         ///< The whole branch, with any element that wraps it.
    ItemId holder = noItem; ///< The item that holds its fork. noItem for a thing.
    Fork fork = {};
    NodeId first = noNode; ///< The record of its first branch. That of its second is the next.

    bool isQuestion() const { return holder != noItem; }
};

/// The root's record comes first. A damaged fork's branches get none. Throws FormatError if a
/// branch holds two trees, or past the limit on nodes.
std::vector<NodeRecord> recordsOf(const Outline& outline, const Forks& forks);

/// The items that are `record`'s own and have a text, or a name that ends in a question mark.
std::vector<ItemId> fieldsOf(const NodeRecord& record, const Outline& outline);

/// The text of such an item. The name takes its place where that is the question.
std::string_view fieldText(const Outline& outline, ItemId field);

} // namespace twenty
