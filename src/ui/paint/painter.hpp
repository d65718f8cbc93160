// Draws shapes and text into Dear ImGui's current window, in CSS pixels and sharp at any pixel
// ratio. Nothing drawn here reaches a screen reader: for that, use Ui's widgets.
#pragma once

#include <span>
#include <string_view>

#include "ui/geometry.hpp"
#include "ui/paint/typesetter.hpp"

namespace twenty {

class Painter {
public:
    /// `stage` must outlive the painter.
    explicit Painter(Stage& stage) : type_(stage) {}

    /// Starts a pass. Unless `drawing`, it measures but doesn't draw.
    void begin(bool drawing, const Viewport& viewport);

    /// False in a pass that only handles input, so a screen may skip costly drawing.
    bool drawing() const { return drawing_; }

    /// Whether anything drawn in `rect` would be seen.
    bool shows(Rect rect) const;

    /// The texts of this pass that were left for the mirror to show, less those painted over.
    std::vector<PlacedText>& placedTexts() { return placed_; }

    void fill(Rect rect, Color color, float radius = 0);
    void outline(Rect rect, Color color, float radius, float thickness = 1.5F);
    void circle(Point centre, float radius, Color color) {
        ellipse(centre, {radius, radius}, color);
    }
    void ellipse(Point centre, Point radii, Color color);

    /// The corners must be convex, and run clockwise.
    void polygon(std::span<const Point> corners, Color color);

    void stroke(std::span<const Point> points, Color color, float thickness, bool roundEnds = true);
    void line(Point from, Point to, Color color, float thickness = 1);

    /// Angles are in radians, clockwise from three o'clock.
    void arc(Point centre, float radius, float from, float to, Color color, float thickness);

    /// Wraps `text` to the width of `area`, from its top. Returns the height taken. It takes as
    /// much of the viewport's `textScale` as fits `area`, and `textHeight` allows for all of that.
    float text(std::string_view text, Rect area, const TextStyle& style);

    /// Text at the middle of `area`'s height: one line, unless the style allows more. With `zoom`,
    /// it is set as if `area` were that many times smaller and then enlarged, which stays quick
    /// while the zoom changes. It takes as much of the `textScale` as fits.
    void label(std::string_view text, Rect area, TextStyle style, float zoom = 1);

    float textHeight(std::string_view text, float width, const TextStyle& style);

    /// Of the longest line, once wrapped to `width`.
    float textWidth(std::string_view text, const TextStyle& style, float width = 4000);

    /// Keeps drawing and pointing inside `rect`, and inside the clip before it, until `popClip`.
    void pushClip(Rect rect);
    void popClip();

    /// Multiplies the opacity of all that is drawn from now on. Set it back to 1 afterwards.
    void setOpacity(float opacity);

private:
    TextStyle enlarged(TextStyle style) const;
    TextStyle enlargedToFit(std::string_view text, Rect area, const TextStyle& style);
    bool fits(std::string_view text, Rect area, TextStyle style);
    Rect clip() const;
    void place(std::string_view text, Rect box, TextStyle style, float zoom);
    void drawLines(const WrappedText& wrapped, Rect area, const TextStyle& style, float zoom);

    Typesetter type_;
    bool drawing_ = false;
    float ratio_ = 1;
    float textScale_ = 1;
    bool placing_ = false;
    int translations_ = 0;
    std::vector<PlacedText> placed_;
};

} // namespace twenty
