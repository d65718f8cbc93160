#include "knowledge/edit.hpp"

#include <stdexcept>
#include <utility>

#include "knowledge/locating.hpp"

namespace twenty {

Place placeAt(const Tree& tree, Path path) {
    const auto link = linkAt(tree, path);
    if (!link)
        throw std::out_of_range("the path runs past an answer");
    const NodeId id = tree.at(*link);
    return {std::move(path), std::string(tree.text(id)), tree.isQuestion(id)};
}

Place tracedPlaceAt(const Tree& tree, Path path) {
    Place place = placeAt(tree, std::move(path));
    place.questionsAbove = questionsAbove(tree, place.path);
    return place;
}

Graft lesson(Place place, std::string_view thing, std::string_view question, bool yesForThing) {
    return {std::move(place), std::string(question), Tree(thing), yesForThing};
}

} // namespace twenty
