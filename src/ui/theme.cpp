#include "ui/theme.hpp"

#include <cmath>
#include <initializer_list>

namespace twenty {
namespace {

// shell/page.css repeats the few of these that it needs before the core has started.
constexpr Palette lightPalette{
    .ground = {0xFFF8EE},
    .card = {0xFFFFFF},
    .sunken = {0xF5ECDD},
    .line = {0xE6DAC6},
    .shadow = {0x5A3C14, 0.10F},
    .ink = {0x241C3D},
    .muted = {0x655D7C},
    .accent = {.solid = {0x6C4DF6}, .on = {0xFFFFFF}, .soft = {0xEEE9FF}, .ink = {0x5536DB}},
    .yes = {.solid = {0x0C825E}, .on = {0xFFFFFF}, .soft = {0xDCF5E9}, .ink = {0x096B4D}},
    .no = {.solid = {0xD2335A}, .on = {0xFFFFFF}, .soft = {0xFFE5EA}, .ink = {0xB01F45}},
    .gold = {.solid = {0xFFC53D}, .on = {0x241C3D}, .soft = {0xFFF0C7}, .ink = {0x7A5200}},
};

constexpr Palette darkPalette{
    .ground = {0x17132A},
    .card = {0x241E3F},
    .sunken = {0x100D20},
    .line = {0x3D3563},
    .shadow = {0x000000, 0.30F},
    .ink = {0xF6F2FF},
    .muted = {0xB5ADD3},
    .accent = {.solid = {0x7355F7}, .on = {0xFFFFFF}, .soft = {0x332A66}, .ink = {0xC2B3FF}},
    .yes = {.solid = {0x3DD6A0}, .on = {0x0B2119}, .soft = {0x163B3A}, .ink = {0x6FE6BC}},
    .no = {.solid = {0xFF7D98}, .on = {0x2E0B15}, .soft = {0x48213F}, .ink = {0xFFA5B8}},
    .gold = {.solid = {0xFFC53D}, .on = {0x241C3D}, .soft = {0x41352A}, .ink = {0xFFD978}},
};

} // namespace

Color mix(Color from, Color to, float share) {
    Color mixed{0, std::lerp(from.alpha, to.alpha, share)};
    for (const int shift : {0, 8, 16}) {
        const float channel = std::lerp(static_cast<float>((from.rgb >> shift) & 0xFF),
                                        static_cast<float>((to.rgb >> shift) & 0xFF), share);
        mixed.rgb |= static_cast<std::uint32_t>(std::lround(channel)) << shift;
    }
    return mixed;
}

const Palette& palette(bool dark) {
    return dark ? darkPalette : lightPalette;
}

Palette palette(const ForcedColors& forced) {
    const Color ground{forced.ground};
    const Color ink{forced.ink};
    const Hue hue{{forced.highlight}, {forced.onHighlight}, mix(ground, ink, 0.12F), ink};
    return {ground, ground, hue.soft, ink, ink.faded(0), ink, ink, hue, hue, hue, hue};
}

} // namespace twenty
