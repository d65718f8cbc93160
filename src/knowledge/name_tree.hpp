// The binary search tree of the name game, in dictionary order: case and accents don't decide.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "knowledge/tree.hpp"

namespace twenty {

/// Negative if `left` comes before `right`, 0 if they are one name, and positive if after.
int compareNames(std::string_view left, std::string_view right);

/// Every NodeId given to a member must come from this tree, since its last change.
class NameTree {
public:
    NameTree() = default;

    /// The tree that inserting `names` in turn would give, made in n log n whatever their order.
    /// A name that comes again is left out.
    explicit NameTree(std::vector<std::string> names);

    /// Each gives noNode where there is no name.
    NodeId root() const { return nodes_.empty() ? noNode : 0; }
    NodeId before(NodeId id) const { return nodes_[id].before; }
    NodeId after(NodeId id) const { return nodes_[id].after; }
    NodeId find(std::string_view name) const;

    const std::string& name(NodeId id) const { return nodes_[id].name; }

    /// Ids run from 0 to `size() - 1`, in order of insertion.
    std::size_t size() const { return nodes_.size(); }

    /// The most guesses that any name takes.
    std::size_t height() const;

    /// False if the name is there already.
    bool insert(std::string_view name);

    /// The names in an order that gives this shape again.
    std::vector<std::string> preorder() const;

    /// The names in dictionary order.
    std::vector<std::string> sorted() const;

    /// The names in an order that gives the lowest tree.
    std::vector<std::string> balancedOrder() const;

    /// True for the same names in the same shape.
    bool operator==(const NameTree& other) const { return preorder() == other.preorder(); }

private:
    struct Node {
        std::string name;
        NodeId before = noNode;
        NodeId after = noNode;
    };

    std::vector<Node> nodes_;
};

} // namespace twenty
