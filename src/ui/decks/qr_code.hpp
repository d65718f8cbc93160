// Paints a QR code.
#pragma once

#include <string_view>

#include "ui/widgets/ui.hpp"

namespace twenty {

/// As large as fits in the middle of `area`, and black on white in either theme. `squares` are as
/// Host::qrCode gives them, and must not be empty.
void drawQrCode(Ui& ui, std::string_view squares, Rect area);

} // namespace twenty
