// Brings what other decks have learned into one. A merge and a new edition both end here.
#pragma once

#include "editing/merging/hanging.hpp"

namespace twenty {

/// Makes the removals of things, tallies, corrections, lessons and rewordings of `changes`, in that
/// order, and returns the answers that the lessons lacked. Throws std::length_error if the deck
/// would fill up.
std::vector<MissingAnswer> bringIn(Draft& draft, const Changes& changes, Keep keep);

} // namespace twenty
