// Line icons, drawn in code.
#pragma once

#include <cstdint>

#include "ui/geometry.hpp"
#include "ui/theme.hpp"

namespace twenty {

class Painter;

enum class Icon : std::uint8_t {
    None,
    Upload,
    Download,
    Undo,
    Redo,
    Close,
    Check,
    Plus,
    Minus,
    Search,
    Pencil,
    Trash,
    Copy,
    Link,
    Swap,
    More,
    Fit,
    Target,
    Restart,
    Grid,
    Branch,
    Left,
    Right,
    Up,
    Down,
    Share,
    Speaker,
    Speaking,
    Help,
};

void drawIcon(Painter& paint, Icon icon, Point centre, Color color, float size = 22);

} // namespace twenty
