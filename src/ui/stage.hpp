// What the screens need of the page around them. The browser sets all type, since it alone can
// shape every script and has a font for each.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/geometry.hpp"
#include "ui/theme.hpp"

namespace twenty {

/// The window and the player's settings. The shell enlarges the whole page for a large window or
/// font, by reporting fewer and larger pixels.
struct Viewport {
    float width = 0; ///< In CSS pixels, less whatever an on-screen keyboard covers.
    float height = 0;
    float pixelRatio = 1;
    bool dark = false;
    bool reducedMotion = false;
    bool touch = false;    ///< The main pointer is a finger.
    bool keyboard = false; ///< A field has the focus, so an on-screen keyboard may be up.
    float textScale = 1;   ///< How much larger still text should be, where the window is too small.
    ForcedColors forced = {};
    bool mirrorShowsText = false; ///< Text goes to `Stage::showText`, and not on the canvas.
    int translations = 0;         ///< When this changes, texts may wrap differently.
    bool installsApart = false;   ///< Installed, the game would have storage of its own.
    bool canSpeak = false;        ///< The device has a voice of its own.

    /// The device's pixels that a width or height needs: at least one.
    int devicePixels(float size) const {
        return static_cast<int>(std::max(1.F, std::ceil(size * pixelRatio)));
    }
};

struct TextLine {
    std::string text;
    float width = 0;
};

struct WrappedText {
    std::vector<TextLine> lines;
    bool rightToLeft = false;
};

/// One line of text, to be drawn at the middle of a picture's height. Sizes are in device pixels.
struct LinePicture {
    std::string_view text;
    float size = 0;
    Weight weight = Weight::Regular;
    std::uint32_t rgb = 0;
    bool rightToLeft = false;
    int margin = 0; ///< Left of the text.
    int width = 0;
    int height = 0;
};

/// Dear ImGui's id for a widget. 0 is none.
using WidgetId = std::uint32_t;

/// One widget, as the page's element for it must be.
struct MirrorNode {
    WidgetId id = 0;
    WidgetId parent = 0;
    std::string role;
    std::string name;
    Rect rect; ///< From the start of its parent's content.
    std::vector<std::pair<std::string, std::string>> attributes;
    std::string value; ///< A field's.
    bool home = false; ///< This and the next two are as in widgets/options.hpp.
    bool autofocus = false;
    bool repeatable = false;
    bool scrolls = false;
    double contentHeight = 0;
    double scrollTop = 0;
    int jumps = 0; ///< When this changes, the element must scroll to `scrollTop`.

    bool operator==(const MirrorNode&) const = default;
};

/// A text that the page shows in the canvas's place.
struct PlacedText {
    std::string text;
    Rect box; ///< The room that it has. It stands at the middle of this height.
    Rect clip;
    TextStyle style;
    WidgetId holder = 0; ///< The node in the same place whose name it is, if there is one,
    Rect holderBox = {}; ///< and where that is on the screen.
};

class Stage {
public:
    virtual ~Stage() = default;

    /// Breaks `text` into lines of at most `width`. There is always at least one.
    virtual WrappedText wrap(std::string_view text, const TextStyle& style, float width) = 0;

    /// Rows of RGBA bytes, not premultiplied.
    virtual std::string rasterise(const LinePicture& picture) = 0;

    /// Makes the page's elements match `nodes`, and gives the focus to `focus` unless that is 0.
    virtual void showMirror(const std::vector<MirrorNode>& nodes, WidgetId focus) = 0;

    /// Shows these texts, in place of the last ones. Their holders are in the last mirror shown.
    virtual void showText(const std::vector<PlacedText>& texts) = 0;

    /// Opens the file picker. Works only while a widget is firing.
    virtual void pickFile() = 0;

    /// Shows the licences of what is shipped.
    virtual void showLicences() = 0;

    /// False for an emoji that the system lacks.
    virtual bool canDraw(std::string_view picture) = 0;

    /// Cuts short what was being read aloud, and reads `text` if there is any.
    virtual void speak(std::string_view text) = 0;

    /// Seconds on a clock that never goes back.
    virtual double now() = 0;
};

} // namespace twenty
