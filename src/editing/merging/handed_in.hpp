// Reads what a pupil has handed in as changes to the deck that it is merged into.
#pragma once

#include "editing/merging/ancestry.hpp"
#include "formats/hand_in.hpp"

namespace twenty {

/// Needs a hand-in as `readHandIn` gives it, and the `ancestry` of this `origin`, which takes note
/// of its edits.
Changes changesHandedIn(const Origin& origin, Ancestry& ancestry, const HandIn& handIn);

} // namespace twenty
