// The palette as Dear ImGui's style, for the parts of the widgets that ImGui has a colour for.
#pragma once

#include "ui/theme.hpp"

namespace twenty {

/// Like the other two, this needs a current ImGui context.
void applyStyle(const Palette& colors);

/// `slot` is an ImGuiCol.
Color styleColor(int slot);

/// As a draw list takes it, faded by the style's alpha.
std::uint32_t packed(Color color);

} // namespace twenty
