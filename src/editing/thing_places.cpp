#include "editing/thing_places.hpp"

#include <algorithm>

namespace twenty {

void ThingPlaces::note(const Tree& tree, Link top) {
    links.resize(tree.idLimit());
    for (std::vector<Link> waiting{top}; !waiting.empty();) {
        const NodeId id = tree.at(waiting.back());
        links[id] = waiting.back();
        waiting.pop_back();
        if (tree.isQuestion(id)) {
            waiting.push_back({id, false});
            waiting.push_back({id, true});
        } else {
            const TextId thing = things.add(tree.text(id));
            places.resize(things.size());
            places[thing].push_back(id);
        }
    }
}

std::span<const NodeId> ThingPlaces::of(std::string_view thing) const {
    const auto id = things.find(thing);
    return id ? places[*id] : std::span<const NodeId>();
}

Path ThingPlaces::pathTo(NodeId id) const {
    Path path;
    for (Link link = links[id]; link.parent != noNode; link = links[link.parent])
        path.push_back(link.yes);
    std::reverse(path.begin(), path.end());
    return path;
}

} // namespace twenty
