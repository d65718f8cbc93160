// One deck in the list: what it is, and what can be done with it.
#pragma once

#include <cstdint>

#include "app/decks/deck_summary.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

enum class DeckAction : std::uint8_t {
    None,
    Open,
    Rename,
    Duplicate,
    SaveAs,
    Share,
    HandIn,
    MergeHandedIn,
    Remove,
    SaveRecords,
    Rescue,
    BringBack,
    Erase,
};

/// A shipped deck that the player has no copy of gets a lower card, which only opens it. A card
/// grows to show the whole of its title.
float deckCardHeight(Ui& ui, const DeckSummary& deck, float width);

/// Returns what the player asked for. `now` is in milliseconds since 1970.
DeckAction drawDeckCard(Ui& ui, const DeckSummary& deck, Rect rect, bool isOpen, std::uint64_t now);

} // namespace twenty
