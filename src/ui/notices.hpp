// The banners that show the library's notices.
#pragma once

#include "app/library.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

/// Draws the newest notices at the top of `area`, and cuts off what they take.
void drawNotices(Ui& ui, Rect& area, Library& library);

} // namespace twenty
