// A scrolling list of entries to tick, with a button that ticks or unticks them all.
#pragma once

#include <functional>

#include "editing/checklist.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

/// Cuts its place off the left of `row`.
void paintTickBox(Ui& ui, bool isTicked, Rect& row);

/// Fills `area` with the list and, at its foot, that button and one labelled `action`, which is off
/// while nothing is ticked. Returns whether that was pressed. `onOption` is needed if any
/// entry has an option.
bool drawChecklist(Ui& ui, std::string_view name, Checklist& list, Rect area,
                   std::string_view action, const std::function<void(std::size_t)>& onOption = {});

} // namespace twenty
