#include "ui/play/confetti.hpp"

#include <array>
#include <cmath>
#include <random>

namespace twenty {

void drawConfetti(Ui& ui, Point source, double start) {
    const float time = ui.progress(start, 1.3F);
    if (time >= 1 || !ui.paint().drawing())
        return;
    const Palette& colors = ui.colors();
    const std::array inks{colors.accent.solid, colors.yes.solid, colors.no.solid,
                          colors.gold.solid};
    const float reach = std::min(ui.screen().w * 0.55F, 380.F);

    // The same numbers come in every frame, so each piece keeps to its own course.
    std::minstd_rand random(static_cast<unsigned>(start * 1000));
    const auto next = [&] { return static_cast<float>(random() % 1000) / 1000; };
    for (std::size_t piece = 0; piece < 64; ++piece) {
        const float heading = -3.5F + 3.9F * next();
        const float flown = reach * (0.3F + 0.7F * next()) * (1 - std::pow(1 - time, 3.F));
        const Point centre = source + Point{std::cos(heading), std::sin(heading) * 0.7F} * flown +
                             Point{0, 200 * time * time};
        const float spin = 12 * (next() - 0.5F) * time + heading;
        const Point along = Point{std::cos(spin), std::sin(spin)} * 6;
        const Point across{-along.y * 0.55F, along.x * 0.55F};
        const std::array corners{centre - along - across, centre + along - across,
                                 centre + along + across, centre - along + across};
        ui.paint().polygon(corners,
                           inks.at(piece % inks.size()).faded(std::min(1.F, 4 * (1 - time))));
    }
}

} // namespace twenty
