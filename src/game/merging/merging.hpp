// Brings what one deck has learned into another.
#pragma once

#include "game/merging/changes.hpp"

namespace twenty {

/// Applies all of `changes` but the removed questions, which a tree can't simply lose. A taught
/// thing that `deck` already has, by the rule of `thingsCalled`, is not added again unless its
/// replies show that it is something else. Needs a deck that holds a tree. Throws
/// std::length_error if the deck fills up.
void bringIn(Deck& deck, const Changes& changes);

} // namespace twenty
