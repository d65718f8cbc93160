// Brings what other decks have learned into one. A merge and a new edition both end here.
#pragma once

#include "editing/merging/placing.hpp"

namespace twenty {

/// The one edit that makes the removals of things, tallies, corrections, lessons and rewordings of
/// `changes`, in that order. Throws std::length_error if the deck would fill up.
Edit editToBringIn(Draft draft, const Changes& changes, Keep keep);

} // namespace twenty
