// The banners that show the notices.
#pragma once

#include "app/notices.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

/// Draws the newest notices at the top of `area`, and cuts off what they take.
void drawNotices(Ui& ui, Rect& area, Notices& notices);

} // namespace twenty
