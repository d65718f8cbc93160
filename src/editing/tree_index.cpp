#include "editing/tree_index.hpp"

#include <algorithm>

namespace twenty {

TreeIndex::TreeIndex(const Deck& deck)
    : deck_(&deck), branches_(deck), entries_(branches_.idLimit()) {
    preorder_.reserve(branches_.size());
    walk(branches_, [&](const Visited& node) {
        entries_[node.id] = {node.parent, node.depth, static_cast<std::uint32_t>(preorder_.size()),
                             1, node.first};
        preorder_.push_back(node.id);
    });
    for (std::size_t order = preorder_.size(); order-- > 1;) {
        const Entry& entry = entries_[preorder_[order]];
        entries_[entry.parent].size += entry.size;
    }
}

std::size_t TreeIndex::countBeneath(NodeId id) const {
    const std::size_t size = entries_[id].size;
    return branches_.isQuestion(id) ? (size + 1) / 2 : size - 1;
}

Path TreeIndex::pathTo(NodeId id) const {
    Path path(depth(id));
    for (; parent(id) != noNode; id = parent(id))
        path[depth(id) - 1] = isFirst(id);
    return path;
}

std::vector<NodeId> TreeIndex::nodesMatching(std::string_view text, bool questions) const {
    const std::string key = matchKey(text);
    std::vector<NodeId> found;
    for (const NodeId id : preorder_)
        if (branches_.isQuestion(id) == questions && matchKey(branches_.text(id)) == key)
            found.push_back(id);
    return found;
}

std::vector<NodeId> TreeIndex::placesOf(NodeId id) const {
    return !branches_.kind().hasQuestions
               ? std::vector{id}
               : nodesMatching(branches_.text(id), branches_.isQuestion(id));
}

std::vector<NodeId> TreeIndex::trail(NodeId id, std::size_t most) const {
    std::vector<NodeId> steps(std::min<std::size_t>(most, depth(id)));
    for (std::size_t i = steps.size(); i-- > 0; id = parent(id))
        steps[i] = id;
    return steps;
}

NodeId TreeIndex::follow(const Path& path) const {
    NodeId id = branches_.root();
    for (const bool first : path) {
        if (id == noNode || branches_.child(id, first) == noNode)
            break;
        id = branches_.child(id, first);
    }
    return id;
}

} // namespace twenty
