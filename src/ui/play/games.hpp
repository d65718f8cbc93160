// The menu of games.
#pragma once

#include "app/decks/deck_list.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

/// Lists the games, each with a sentence on how it plays. Returns true if one was chosen; it opens
/// after this pass. `open` is the game to mark.
bool drawGames(Ui& ui, Rect area, DeckList& decks, std::optional<Shipped> open);

} // namespace twenty
