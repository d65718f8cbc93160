#include "app/tree/changed_node.hpp"

#include <algorithm>

#include "knowledge/locating.hpp"

namespace twenty {
namespace {

template <class Kind>
const Kind* firstStep(const Edit& edit) {
    for (const Step& step : edit.steps)
        if (const auto* wanted = std::get_if<Kind>(&step))
            return wanted;
    return nullptr;
}

NodeId removedName(const TreeIndex& index, const Edit& edit) {
    const auto* removal = firstStep<RemoveName>(edit);
    return removal != nullptr ? index.deck().names().find(removal->name) : noNode;
}

NodeId nodeAt(const TreeIndex& index, const Place& place) {
    const auto found = locate(index.deck().tree(), place, Doubt::TakeFirst);
    return index.follow(found ? found->path : place.path);
}

} // namespace

NodeId changedNode(const TreeIndex& index, const Edit& back, NodeId selected) {
    if (index.deck().holdsNames())
        return removedName(index, back);
    if (const auto* prune = firstStep<Prune>(back))
        return nodeAt(index, prune->place);
    for (const Step& step : back.steps)
        if (const Place* place = placeIn(step))
            return nodeAt(index, *place);

    const auto* tally = firstStep<Tally>(back);
    if (tally == nullptr || back.steps.size() > 1)
        return noNode;
    const std::vector<NodeId> places = index.nodesMatching(tally->thing, false);
    if (std::ranges::find(places, selected) != places.end())
        return selected;
    return places.empty() ? noNode : places.front();
}

std::optional<Path> pathOfRemovedName(const TreeIndex& index, const Edit& edit) {
    const NodeId name = removedName(index, edit);
    return name == noNode ? std::nullopt : std::optional(index.pathTo(name));
}

} // namespace twenty
