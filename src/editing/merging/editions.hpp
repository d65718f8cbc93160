// Gives a player the newest edition of the starter deck, with all that they did to an earlier one.
#pragma once

#include <cstdint>

#include "knowledge/deck.hpp"

namespace twenty {

/// decks/anything/README.md says what must be done before this goes up.
inline constexpr std::int32_t starterEdition = 3;

/// Of a copy of the starter deck. The first edition did not give its number.
inline std::int32_t editionOf(const Deck& copy) {
    return copy.info().edition == 0 ? 1 : copy.info().edition;
}

/// `newest` with the title and the past of `copy`, and with every lesson, reply, correction,
/// rewording and removal that `copy` has had since it was made from `origin`. Needs decks that hold
/// trees. Throws std::length_error if they don't fit in one deck.
Deck inNewEdition(const Deck& copy, const Deck& origin, Deck newest);

} // namespace twenty
