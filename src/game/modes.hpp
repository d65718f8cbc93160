// The ways to play a deck.
//
//     if (const auto game = makeGame(Mode::Smart, ui, deck))
//         game->play();
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace twenty {

enum class Mode : std::uint8_t { Classic, Smart, Names, Asking, Today };

/// The mode's name in stored rounds, such as "smart". It never changes.
std::string_view modeName(Mode mode);
std::optional<Mode> modeNamed(std::string_view name);

/// What players call it, such as "Smart".
std::string_view modeTitle(Mode mode);

/// Whether the game thinks of the thing, and the player asks. Its Game is then an AskingGame.
bool playerAsks(Mode mode);

/// Whether it has one round a day, on the starter deck as it is shipped, with the date for a seed.
bool isDaily(Mode mode);

/// The mode in which to play a topic: its own if it can keep to one, or else the nearest that can.
Mode modeForTopic(Mode mode);

/// The mode to play again in: its own, unless it is daily.
Mode modeAfter(Mode mode);

bool canPlay(Mode mode, const Deck& deck);

/// What to tell a player whose deck it can't play. Empty if no player can have asked for that.
std::string_view refusalOf(Mode mode);

/// The modes in which this kind of deck does the guessing. The first can play any such deck;
/// another may refuse it.
std::vector<Mode> modesFor(const Deck& deck);

/// Null if `mode` can't play this deck. `ui` and `deck` must outlive the game. `style` is the
/// wording of a Classic game, by default the deck's own.
std::unique_ptr<Game> makeGame(Mode mode, UserInterface& ui, Deck& deck,
                               std::optional<Style> style = {});

} // namespace twenty
