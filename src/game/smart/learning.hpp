// The end of a Smart game: the talk after a loss, and the edit that a game leaves behind.
#pragma once

#include "game/game_result.hpp"
#include "game/smart/belief.hpp"
#include "game/wording.hpp"
#include "knowledge/deck.hpp"

namespace twenty::smart {

/// The result of a right guess. Its edit is still to be applied.
GameResult learnFromWin(const Wording& wording, const Evidence& evidence, const Belief& belief,
                        TextId thing);

/// Asks what the thing was, and then at most ten prompts about it. The result's edit is still to
/// be applied. `model` must be that of `deck`.
GameResult learnFromLoss(UserInterface& ui, const Wording& wording, const Deck& deck, Model& model,
                         const Belief& belief);

} // namespace twenty::smart
