// What a deck knows of one thing, question by question.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editing/tree_index.hpp"

namespace twenty {

struct ThingFact {
    std::string question;
    Votes said = {};   ///< By players.
    Votes places = {}; ///< How many of the thing's places lie on each side of the question.

    bool isKnown() const { return said != Votes{} || places != Votes{}; }

    /// What players say, else what most places say. Nothing if that is unknown or evenly split.
    std::optional<bool> answer() const;

    /// Where the answer comes from, in words for the player.
    std::string source() const;
};

/// Every question of the deck, in the tree or the facts, that holds `filter` as a Query has it.
/// Those known of the thing come first, led by the ones on the way to `answer`.
std::vector<ThingFact> factsAbout(const TreeIndex& index, NodeId answer,
                                  std::string_view filter = {});

} // namespace twenty
