// Makes one Edit out of many changes, each of which is tried on a copy of the deck so that the next
// can build on it.
#pragma once

#include <string_view>
#include <utility>

#include "editing/thing_places.hpp"
#include "knowledge/deck.hpp"

namespace twenty {

/// Needs a deck that holds a tree. A node keeps the id that it has in that deck. Each change throws
/// std::length_error if the deck or the edit would grow too large.
class Draft {
public:
    explicit Draft(const Deck& deck) : Draft(deck, ThingPlaces(deck.tree())) {}

    /// Quicker, where the `places` of this very tree are at hand.
    Draft(const Deck& deck, ThingPlaces places)
        : deck_({}, deck.tree(), deck.facts()), places_(std::move(places)) {}

    const Deck& deck() const { return deck_; }
    const Tree& tree() const { return deck_.tree(); }
    const Facts& facts() const { return deck_.facts(); }
    const ThingPlaces& places() const { return places_; }

    /// Each is the step of that name, at a node of the tree.
    void graft(NodeId id, std::string_view question, Tree branch, bool branchOnYes);
    void prune(NodeId id);
    void reword(NodeId id, std::string_view text);

    /// The same for a step whose place is as the tree now has it.
    void graft(const Graft& step) {
        graft(tree().at(linkAt(tree(), step.place.path).value_or(Link{})), step.question,
              step.branch, step.branchOnYes);
    }

    /// Takes things out of all their places, and forgets what leaves with them. The last answer of
    /// the tree stays.
    void removeThings(const std::vector<std::string>& things);

    /// Adds any steps. If they change the tree, that takes time in step with its size.
    void apply(const Edit& edit);

    /// All the steps that changed something.
    Edit take() { return std::move(edit_); }

private:
    void add(Step step);
    void unlist(NodeId top);

    Deck deck_;
    ThingPlaces places_;
    Edit edit_;
    std::size_t replies_ = 0;
};

} // namespace twenty
