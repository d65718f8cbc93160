#include "ui/decks/qr_code.hpp"

#include <cmath>

namespace twenty {

void drawQrCode(Ui& ui, std::string_view squares, Rect area) {
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(squares.size())));
    // Each square takes whole pixels of the screen, so that all are alike and sharp.
    const float ratio = ui.viewport().pixelRatio;
    const float unit = std::max(1.F, std::floor(std::min(area.w, area.h) * ratio / side)) / ratio;
    Rect box = area.centred(unit * side, unit * side);
    box.x = std::round(box.x * ratio) / ratio;
    box.y = std::round(box.y * ratio) / ratio;
    ui.describe("QR code of the link", box, "img", "code");
    if (!ui.paint().drawing())
        return;
    ui.paint().fill(box, {0xFFFFFF});
    for (std::size_t row = 0; row < side; ++row) {
        const std::string_view line = squares.substr(row * side, side);
        for (std::size_t start = line.find('\1'); start != line.npos;) {
            const std::size_t end = std::min(line.find('\0', start), side);
            ui.paint().fill({box.x + start * unit, box.y + row * unit, (end - start) * unit, unit},
                            {0x000000});
            start = line.find('\1', end);
        }
    }
}

} // namespace twenty
