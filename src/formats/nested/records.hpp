// Divides an outline among the nodes of a tree: each gets a branch, less the branches inside that.
#pragma once

#include "formats/layouts/found_tree.hpp"
#include "formats/nested/forks.hpp"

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

/// By record, the field that holds its text, going by how such fields behave in the whole file.
/// noItem where a record has only fields that are passed over elsewhere, such as ids.
std::vector<ItemId> chooseTextFields(const Outline& outline,
                                     const std::vector<NodeRecord>& records);

/// Throws FormatError unless they are a whole tree with no node passed over. Returns its doubts.
std::vector<Warning> checkRecords(const Outline& outline, const std::vector<NodeRecord>& records,
                                  const std::vector<ItemId>& textFields);

/// A field that says which branch its record is, as `said="Yes"` does.
struct Labels {
    NameId name;
    std::vector<Side> sides; ///< By record. None where the field is missing.
};

/// The field that has opposite `words` in the two branches of a question, if one has. Replies
/// need be so only in most, so that a damaged question can be refused.
std::optional<Labels> findLabels(const Outline& outline, const std::vector<NodeRecord>& records,
                                 SideWords words);

/// The tree in another program's Xml or Json, by its shape. Throws FormatError, which calls the
/// file `kind` if it holds no tree at all.
Loaded readNestedTree(const Outline& outline, Source& file, Format format, std::string_view kind);

} // namespace twenty
