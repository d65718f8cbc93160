#include "knowledge/name_tree.hpp"

#include <algorithm>
#include <utility>

#include "knowledge/dictionary_order.hpp"
#include "language/text.hpp"

namespace twenty {

int compareNames(std::string_view left, std::string_view right) {
    return searchKey(left).compare(searchKey(right));
}

NameTree::NameTree(std::vector<std::string> names) {
    const std::vector<NodeId> order = dictionaryOrder(names);
    std::vector<NodeId> idAt(names.size(), noNode);
    for (const NodeId position : order)
        idAt[position] = 0;
    nodes_.reserve(order.size());
    for (std::size_t position = 0; position < names.size(); ++position) {
        if (idAt[position] == noNode)
            continue;
        idAt[position] = static_cast<NodeId>(nodes_.size());
        nodes_.push_back({std::move(names[position])});
    }

    // A search tree is the Cartesian tree of its sorted names, with the earliest inserted on top.
    std::vector<NodeId> rightSpine;
    for (const NodeId position : order) {
        const NodeId id = idAt[position];
        for (; !rightSpine.empty() && rightSpine.back() > id; rightSpine.pop_back())
            nodes_[id].before = rightSpine.back();
        if (!rightSpine.empty())
            nodes_[rightSpine.back()].after = id;
        rightSpine.push_back(id);
    }
}

NodeId NameTree::find(std::string_view name) const {
    const std::string key = searchKey(name);
    NodeId id = root();
    while (id != noNode) {
        const int order = key.compare(searchKey(nodes_[id].name));
        if (order == 0)
            break;
        id = order < 0 ? before(id) : after(id);
    }
    return id;
}

std::size_t NameTree::height() const {
    // A child is inserted after its parent, so one pass in order of id reaches parents first.
    std::vector<std::uint32_t> depth(size(), 1);
    for (NodeId id = 0; id < size(); ++id)
        for (const NodeId child : {before(id), after(id)})
            if (child != noNode)
                depth[child] = depth[id] + 1;
    return depth.empty() ? 0 : std::ranges::max(depth);
}

bool NameTree::insert(std::string_view name) {
    const std::string key = searchKey(name);
    NodeId parent = noNode;
    int order = 0;
    for (NodeId id = root(); id != noNode; id = order < 0 ? before(id) : after(id)) {
        parent = id;
        order = key.compare(searchKey(nodes_[id].name));
        if (order == 0)
            return false;
    }
    nodes_.push_back({std::string(name)});
    if (parent != noNode)
        (order < 0 ? nodes_[parent].before : nodes_[parent].after) =
            static_cast<NodeId>(size() - 1);
    return true;
}

std::vector<std::string> NameTree::preorder() const {
    std::vector<std::string> names;
    names.reserve(size());
    for (std::vector<NodeId> waiting{root()}; !waiting.empty();) {
        const NodeId id = waiting.back();
        waiting.pop_back();
        if (id == noNode)
            continue;
        names.push_back(name(id));
        waiting.insert(waiting.end(), {after(id), before(id)});
    }
    return names;
}

std::vector<std::string> NameTree::sorted() const {
    std::vector<std::string> names;
    names.reserve(size());
    std::vector<NodeId> above;
    for (NodeId id = root(); id != noNode || !above.empty();) {
        for (; id != noNode; id = before(id))
            above.push_back(id);
        names.push_back(name(above.back()));
        id = after(above.back());
        above.pop_back();
    }
    return names;
}

std::vector<std::string> NameTree::balancedOrder() const {
    std::vector<std::string> inOrder = sorted();
    std::vector<std::string> names;
    names.reserve(size());
    for (std::vector<std::pair<std::size_t, std::size_t>> ranges{{0, size()}}; !ranges.empty();) {
        const auto [first, end] = ranges.back();
        ranges.pop_back();
        if (first == end)
            continue;
        const std::size_t middle = first + (end - first) / 2;
        names.push_back(std::move(inOrder[middle]));
        ranges.emplace_back(middle + 1, end);
        ranges.emplace_back(first, middle);
    }
    return names;
}

} // namespace twenty
