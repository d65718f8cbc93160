// Turns what a player asks of a tree into one Edit, which changes the tree and its facts together.
//
//     const Proposal proposal = proposeRewording(index, id, "Does it purr?", Reach::Here);
//     if (proposal.refusal.empty())
//         deck.apply(proposal.edit);
//
// Nothing here changes the deck or throws. Typed text is cleaned by `typedLine`, and refused if it
// is blank or too long. Ids must be of nodes in the tree.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editing/tree_index.hpp"

namespace twenty {

struct Proposal {
    Edit edit = {};
    std::string label = {};         ///< For the undo history: "remove cat".
    std::optional<Path> focus = {}; ///< Where to look afterwards, if not at the same node.
    std::string refusal = {};       ///< Why there is no edit, in words for the player.

    /// What the edit does besides what was asked for, in sentences to show before it is applied.
    std::vector<std::string> sideEffects = {};
};

/// `pattern` with `$1` replaced by `text`, in quotes and cut short.
std::string editLabel(std::string_view pattern, std::string_view text);

/// One place, or every place where the same text stands.
enum class Reach : std::uint8_t { Here, Everywhere };

/// Rewords a question, thing or name. Its facts follow, unless the old text still stands elsewhere.
Proposal proposeRewording(const TreeIndex& index, NodeId id, std::string_view typed, Reach reach);

/// Swaps a question's branches, and turns about the facts that would then contradict it.
Proposal proposeSwap(const TreeIndex& index, NodeId question);

/// Removes a name; or a thing or subtree, with the question above it and what is known of whatever
/// no longer stands anywhere. Only a thing can be removed everywhere.
Proposal proposeRemoval(const TreeIndex& index, NodeId id, Reach reach);

/// Adds a thing beside `id` of a tree, told from it by a new question.
Proposal proposeThing(const TreeIndex& index, NodeId id, std::string_view thing,
                      std::string_view question, bool yesForThing);

/// Needs a deck of names.
Proposal proposeName(const Deck& deck, std::string_view typed);

/// Each is for a question of the facts that stands nowhere in the tree.
Proposal proposeLooseRewording(const Deck& deck, std::string_view question, std::string_view typed);
Proposal proposeForgetting(const Deck& deck, std::string_view question);

} // namespace twenty
