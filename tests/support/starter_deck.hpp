// The starter deck, as the build made it.
#pragma once

#include "bench/graded_player.hpp"

namespace twenty {

inline const Deck& starterDeck() {
    static const Deck deck = bench::loadDeck(TWENTY_STARTER);
    return deck;
}

} // namespace twenty
