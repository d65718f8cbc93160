// How to play, for players and for teachers.
#pragma once

#include "ui/widgets/ui.hpp"

namespace twenty {

void drawHelp(Ui& ui, Rect area);

} // namespace twenty
