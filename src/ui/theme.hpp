// The game's colours and sizes.
#pragma once

#include <cstdint>

namespace twenty {

struct Color {
    std::uint32_t rgb = 0; ///< 0xRRGGBB
    float alpha = 1;

    Color faded(float factor) const { return {rgb, alpha * factor}; }
};

/// `share` runs from 0, all `from`, to 1, all `to`.
Color mix(Color from, Color to, float share);

/// A family of colours with one meaning.
struct Hue {
    Color solid; ///< A strong fill,
    Color on;    ///< and text on it.
    Color soft;  ///< A quiet fill,
    Color ink;   ///< and text on it or on any plain ground.
};

/// `ink`, `muted` and each hue's `ink` meet WCAG AA on the three grounds and on every `soft`.
struct Palette {
    Color ground; ///< The page.
    Color card;   ///< Raised from it.
    Color sunken; ///< Tracks and wells.
    Color line;   ///< Dividers and outlines.
    Color shadow;
    Color ink;
    Color muted;
    Hue accent;
    Hue yes;
    Hue no;   ///< Errors and removal too.
    Hue gold; ///< Hints, warnings and highlights.
};

const Palette& palette(bool dark);

/// The colours that a player forces on every page, as 0xRRGGBB.
struct ForcedColors {
    bool active = false;
    std::uint32_t ground = 0;
    std::uint32_t ink = 0;
    std::uint32_t highlight = 0;
    std::uint32_t onHighlight = 0;
};

/// Every hue is the same in it, so nothing may be told by hue alone.
Palette palette(const ForcedColors& forced);

/// No control is smaller than this either way.
inline constexpr float touchSize = 44;

inline constexpr float cardRadius = 22;
inline constexpr float controlRadius = 14;

/// Nunito comes in two weights here.
enum class Weight : std::uint16_t { Regular = 600, Bold = 800 };
enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    Color color = {};
    float size = 16;
    Weight weight = Weight::Regular;
    Align align = Align::Left;
    int maxLines = 0; ///< Past this many, the text ends in "…". 0 for no limit.

    float lineHeight() const { return size * 1.3F; }
};

} // namespace twenty
