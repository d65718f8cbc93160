// The game's character, drawn in code.
#pragma once

#include "ui/widgets/ui.hpp"

namespace twenty {

enum class Mood : std::uint8_t { Thinking, Guessing, Curious, Gloating, Cheering };

struct Feeling {
    Mood mood = Mood::Thinking;
    float sureness = 0; ///< From 0 to 1. It shows while thinking.
    unsigned turn = 0;  ///< Where a thinking face looks changes with this.
};

/// Draws the face to fill the square `box`, easing from its last feeling. It hops once after
/// `changedAt`.
void drawFace(Ui& ui, Rect box, const Feeling& feeling, double changedAt);

/// The face at rest, for the header.
void drawLogo(Painter& paint, Rect box, const Palette& colors);

} // namespace twenty
