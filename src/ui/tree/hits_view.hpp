// What a search has found.
#pragma once

#include "ui/tree/dialogs.hpp"

namespace twenty {

/// Returns the dialog that the player asked for, if any.
TreeDialogPtr drawHits(Ui& ui, TreeTab& tab, const Hits& hits, Rect area);

/// Scrolls the list to a hit, counted from 0.
void revealHit(Ui& ui, std::size_t hit);

} // namespace twenty
