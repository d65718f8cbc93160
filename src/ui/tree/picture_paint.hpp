// Paints the part of the tree that a camera sees.
#pragma once

#include "app/explore/camera.hpp"
#include "app/explore/explorer.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

/// `window` must have the camera's size.
void paintPicture(Ui& ui, Explorer& explorer, const Camera& camera, Rect window);

} // namespace twenty
