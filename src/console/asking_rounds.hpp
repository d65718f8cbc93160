// Rounds in which the player asks, and may then dispute an answer.
#pragma once

#include "console/saving.hpp"
#include "game/asking/asking_game.hpp"

namespace twenty {

/// Plays until the player stops. Saves after each game if it is given a saver. Throws InputEnded.
void playAskingRounds(ConsoleUserInterface& ui, WorkingCopy& copy, AskingGame& game, Level level,
                      Saver* saver);

} // namespace twenty
