#pragma once

#include "ui/widgets/ui.hpp"

namespace twenty {

/// Throws confetti from `source` for a moment after `start`, unless motion is reduced.
void drawConfetti(Ui& ui, Point source, double start);

} // namespace twenty
