// A deck that copies are compared with, and its things and questions by name.
#pragma once

#include <optional>
#include <span>

#include "editing/merging/changes.hpp"
#include "editing/thing_places.hpp"
#include "knowledge/thing_index.hpp"

namespace twenty {

class Origin {
public:
    /// `deck` must hold a tree, outlive this and stay as it is.
    explicit Origin(const Deck& deck);

    const Deck& deck() const { return deck_; }
    const ThingPlaces& places() const { return places_; }

    /// Those of the tree, and those that any thing has votes on.
    const TextTable& questions() const { return questions_; }

    /// The first of `answers` whose way goes against none of `replies`, or noNode.
    NodeId placeFitting(std::span<const NodeId> answers, const std::vector<Said>& replies) const;

    /// The thing that a lesson teaches under nearly the same name, or under one of its other names.
    /// Nothing if the teacher told the two apart, or goes against much of what an author says of
    /// it.
    std::optional<TextId> namesakeOf(const Changes::Lesson& lesson) const;

private:
    const Deck& deck_;
    ThingPlaces places_;
    TextTable questions_;
    std::vector<TextId> questionAt_; // By node.
    ThingIndex names_;
};

} // namespace twenty
