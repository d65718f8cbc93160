// Chooses a visit's first deck.
#pragma once

#include "app/decks/deck_list.hpp"
#include "app/decks/links.hpp"
#include "app/play/asking_setup.hpp"
#include "app/play/daily_thing.hpp"
#include "app/play/rounds.hpp"

namespace twenty {

/// Reads storage, and then opens the deck that the address names, else the last one used, else the
/// starter. From then on it follows changes of address. All the parts must outlive the visit.
void startVisit(Host& host, DeckStore& store, OpenDeck& open, Rounds& rounds, DailyThing& daily,
                AskingSetup& asking, Links& links, DeckList& decks);

} // namespace twenty
