// The selected node, and what can be done to it.
#pragma once

#include "ui/tree/dialogs.hpp"

namespace twenty {

inline constexpr float roomyBarHeight = 128;
inline constexpr float tightBarHeight = 110;

/// Lays itself out to suit `area`. Returns the dialog that the player asked for, if any.
TreeDialogPtr drawSelectionBar(Ui& ui, TreeTab& tab, Rect area);

} // namespace twenty
