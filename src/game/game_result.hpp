// How a finished game ended, and what it changed.
#pragma once

#include <string>
#include <vector>

#include "game/user_interface.hpp"
#include "knowledge/edit.hpp"

namespace twenty {

/// A reply that went against what Smart mode believed of the thing. When the player asks, it is an
/// answer that the game gave, which they may dispute.
struct Difference {
    std::string question;
    Reply said = Reply::DontKnow;
    bool believedYes = false;
};

struct GameResult {
    bool won = false;                         ///< By the computer.
    std::string thing = {};                   ///< What the player was thinking of.
    std::string remark = {};                  ///< The game's last printed words, if it had any.
    bool addedThing = false;                  ///< Whether the tree or the names gained a leaf.
    Edit edit = {};                           ///< What it applied to the deck,
    Edit undo = {};                           ///< and what takes that back.
    std::vector<Difference> differences = {}; ///< None in a Classic or name game.
};

} // namespace twenty
