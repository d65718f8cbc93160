// Turns what a player asks of a tree into one Edit, which changes the tree and its facts together.
//
//     const Proposal proposal = Editor(deck, index).reword(id, "Does it purr?", Reach::Here);
//     if (proposal.refusal.empty())
//         library.apply(proposal.edit, proposal.label);
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/explore/tree_index.hpp"

namespace twenty {

struct Proposal {
    Edit edit = {};
    std::string label = {};         ///< For the undo history: "remove cat".
    std::optional<Path> focus = {}; ///< Where to look afterwards, if not at the same node.
    std::string refusal = {};       ///< Why there is no edit, in words for the player.
};

/// "verb text", with a long text cut short.
std::string editLabel(std::string_view verb, std::string_view text);

/// One place, or every place where the same text stands.
enum class Reach : std::uint8_t { Here, Everywhere };

/// Changes nothing itself. Typed text is cleaned by `typedLine`, and refused if blank or too long.
/// Ids must be of nodes in the tree. The deck and its index must outlive the editor.
class Editor {
public:
    Editor(const Deck& deck, const TreeIndex& index) : deck_(&deck), index_(&index) {}

    /// Every node of the same kind whose text matches that of `id`, itself included.
    std::vector<NodeId> placesOf(NodeId id) const;

    /// Rewords a question, thing or name. Its facts follow, unless the old text still stands
    /// elsewhere.
    Proposal reword(NodeId id, std::string_view typed, Reach reach) const;

    /// Swaps a question's branches, and turns about the facts that would then contradict it.
    Proposal swap(NodeId question) const;

    /// Removes a name; or a thing or subtree, with the question above it and what is known of
    /// whatever no longer stands anywhere. Only a thing can be removed everywhere.
    Proposal remove(NodeId id, Reach reach) const;

    /// Adds a thing beside `id` of a tree, told from it by a new question.
    Proposal addThing(NodeId id, std::string_view thing, std::string_view question,
                      bool yesForThing) const;

    /// Needs a deck of names.
    Proposal addName(std::string_view typed) const;

    /// For a question of the facts that stands nowhere in the tree.
    Proposal rewordLooseQuestion(std::string_view question, std::string_view typed) const;
    Proposal forgetLooseQuestion(std::string_view question) const;

private:
    Place placeOf(NodeId id) const { return placeAt(deck_->tree(), index_->pathTo(id)); }
    bool pathsAreTooLong(const std::vector<NodeId>& places) const;
    Proposal rename(NodeId id, const std::string& name) const;
    Path pathToName(const Edit& edit, std::string_view name) const;

    const Deck* deck_;
    const TreeIndex* index_;
};

} // namespace twenty
