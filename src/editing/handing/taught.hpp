// Gathers what a player has taught a deck, to be handed in.
#pragma once

#include "formats/hand_in.hpp"
#include "knowledge/deck.hpp"

namespace twenty {

/// The lessons and corrections among the deck's last `edits` edits that still stand, with the
/// replies given for them. A game that taught nothing is left out. Of a deck of names, it gives
/// that many of the last. The pupil and the source are left blank.
HandIn taughtIn(const Deck& deck, std::size_t edits);

/// The things or names that it says something of, each once.
std::vector<std::string> thingsIn(const HandIn& handIn);

} // namespace twenty
