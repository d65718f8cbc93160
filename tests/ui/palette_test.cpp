// axe-core can't see the canvas, so the contrast of what is drawn there is checked here.
#include <algorithm>
#include <cmath>

#include <catch2/catch_test_macros.hpp>

#include "ui/theme.hpp"

using namespace twenty;

namespace {

double luminance(Color color) {
    const auto linear = [&](int shift) {
        const double value = ((color.rgb >> shift) & 0xFF) / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

double contrast(Color one, Color other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

TEST_CASE("all text meets WCAG AA, in light and dark") {
    for (const bool dark : {false, true}) {
        const Palette& p = palette(dark);
        for (const Hue& hue : {p.accent, p.yes, p.no, p.gold}) {
            CAPTURE(dark, hue.solid.rgb);
            CHECK(contrast(hue.on, hue.solid) >= 4.5);
            for (const Color ground : {p.ground, p.card, p.sunken, hue.soft})
                for (const Color ink :
                     {p.ink, p.muted, p.accent.ink, p.yes.ink, p.no.ink, p.gold.ink})
                    CHECK(contrast(ink, ground) >= 4.5);
        }
    }
}
