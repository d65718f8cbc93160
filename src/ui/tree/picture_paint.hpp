// Paints the part of the tree that a camera sees.
#pragma once

#include "app/tree/camera.hpp"
#include "app/tree/view_state.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

/// `window` must have the camera's size.
void paintPicture(Ui& ui, ViewState& state, const Camera& camera, Rect window);

} // namespace twenty
