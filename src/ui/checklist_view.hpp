// A scrolling list of entries to tick, with a button that ticks or unticks them all.
#pragma once

#include "game/checklist.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

/// Fills `area` with the list and, at its foot, that button and one labelled `action`, which is off
/// while nothing is ticked. Returns whether that was pressed.
bool drawChecklist(Ui& ui, std::string_view name, Checklist& list, Rect area,
                   std::string_view action);

} // namespace twenty
