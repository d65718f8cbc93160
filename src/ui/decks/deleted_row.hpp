// One of the recently deleted decks: what it was, and the buttons that bring it back or erase it.
#pragma once

#include "ui/decks/deck_card.hpp"

namespace twenty {

/// Draws at the top of `page`, and cuts off what it used. Returns what the player asked for.
DeckAction drawDeletedRow(Ui& ui, const DeckSummary& deck, Rect& page, std::uint64_t now);

} // namespace twenty
