#include "ui/paint/painter.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include <imgui.h>

#include "ui/paint/style.hpp"

namespace twenty {
namespace {

ImDrawList& list() {
    return *ImGui::GetWindowDrawList();
}

// ImGui is given device pixels throughout, so that edges and text can sit exactly on them.
ImVec2 exact(Point point, float ratio) {
    return {point.x * ratio, point.y * ratio};
}

ImVec2 snapped(Point point, float ratio) {
    return {std::round(point.x * ratio), std::round(point.y * ratio)};
}

// Wider than this, a line's picture would not fit the atlas; it is drawn smaller and enlarged.
constexpr float widestPicture = 3600;
// An enlarged label leaves some of its width clear, for the corners of what it stands on.
constexpr float shareToFill = 0.88F;

} // namespace

void Painter::begin(bool drawing, const Viewport& viewport) {
    drawing_ = drawing;
    ratio_ = viewport.pixelRatio;
    textScale_ = viewport.textScale;
    placing_ = viewport.mirrorShowsText;
    placed_.clear();
    if (std::exchange(translations_, viewport.translations) != viewport.translations)
        type_.forgetWrapping();
    if (drawing)
        type_.forgetUnused();
}

bool Painter::shows(Rect rect) const {
    return drawing_ && ImGui::IsRectVisible(exact({rect.x, rect.y}, ratio_),
                                            exact({rect.right(), rect.bottom()}, ratio_));
}

void Painter::fill(Rect rect, Color color, float radius) {
    if (!shows(rect))
        return;
    // The mirror lies over the canvas, so nothing painted later could cover its texts.
    if (placing_ && color.alpha > 0.5F)
        std::erase_if(placed_, [covered = rect.within(clip())](const PlacedText& placed) {
            return covered.contains(placed.box.within(placed.clip).centre());
        });
    const ImVec2 min = snapped({rect.x, rect.y}, ratio_);
    const ImVec2 max = snapped({rect.right(), rect.bottom()}, ratio_);
    // Without WebGL, a corner that ends between two pixels leaves a gap beneath it.
    const float rounding = std::round(radius * ratio_);
    const float cap = rounding + 2;
    const ImU32 ink = packed(color);
    if (radius == 0 || max.y - min.y < 3 * cap || (ink & IM_COL32_A_MASK) != IM_COL32_A_MASK) {
        list().AddRectFilled(min, max, ink, rounding);
        return;
    }
    // Without WebGL a plain rectangle is many times quicker to fill than a fan of triangles.
    list().AddRectFilled(min, {max.x, min.y + cap}, ink, rounding, ImDrawFlags_RoundCornersTop);
    list().AddRectFilled({min.x, max.y - cap}, max, ink, rounding, ImDrawFlags_RoundCornersBottom);
    list().AddRectFilled({min.x, min.y + cap - 1}, {max.x, max.y - cap + 1}, ink);
}

void Painter::outline(Rect rect, Color color, float radius, float thickness) {
    if (!shows(rect))
        return;
    const float width = std::max(1.F, std::round(thickness * ratio_));
    const ImVec2 half{width / 2, width / 2};
    list().PathRect(snapped({rect.x, rect.y}, ratio_) + half,
                    snapped({rect.right(), rect.bottom()}, ratio_) - half,
                    std::max(0.F, radius * ratio_ - half.x));
    list().PathStroke(packed(color), ImDrawFlags_Closed, width);
}

void Painter::ellipse(Point centre, Point radii, Color color) {
    if (drawing_)
        list().AddEllipseFilled(exact(centre, ratio_), exact(radii, ratio_), packed(color));
}

void Painter::polygon(std::span<const Point> corners, Color color) {
    if (!drawing_)
        return;
    for (const Point corner : corners)
        list().PathLineTo(exact(corner, ratio_));
    list().PathFillConvex(packed(color));
}

void Painter::stroke(std::span<const Point> points, Color color, float thickness, bool roundEnds) {
    if (!drawing_ || points.empty())
        return;
    for (const Point point : points)
        list().PathLineTo(exact(point, ratio_));
    list().PathStroke(packed(color), ImDrawFlags_None, thickness * ratio_);
    if (roundEnds)
        for (const Point end : {points.front(), points.back()})
            circle(end, thickness / 2, color);
}

void Painter::line(Point from, Point to, Color color, float thickness) {
    const Point ends[] = {from, to};
    stroke(ends, color, thickness, thickness > 1.5F);
}

void Painter::arc(Point centre, float radius, float from, float to, Color color, float thickness) {
    if (!drawing_)
        return;
    const int steps = 2 + static_cast<int>(std::abs(to - from) / std::numbers::pi_v<float> * 20);
    std::vector<Point> points;
    for (int step = 0; step <= steps; ++step) {
        const float angle = from + (to - from) * step / steps;
        points.push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius);
    }
    stroke(points, color, thickness);
}

float Painter::text(std::string_view text, Rect area, const TextStyle& style) {
    const TextStyle large = enlargedToFit(text, area, style);
    const WrappedText& wrapped = type_.wrap(text, large, area.w);
    area.h = wrapped.lines.size() * large.lineHeight();
    if (placing_)
        place(text, area, large, 1);
    else
        drawLines(wrapped, area, large, 1);
    return area.h;
}

void Painter::label(std::string_view text, Rect area, TextStyle style, float zoom) {
    if (!shows(area))
        return;
    style.maxLines = std::max(1, style.maxLines);
    style = enlargedToFit(text, {0, 0, area.w * shareToFill / zoom, area.h / zoom}, style);
    const WrappedText& wrapped = type_.wrap(text, style, area.w / zoom);
    const float spare = (area.h - wrapped.lines.size() * style.lineHeight() * zoom) / 2;
    if (placing_)
        place(text, area.inset(0, std::min(0.F, spare)), style, zoom);
    else
        drawLines(wrapped, area.moved(0, spare), style, zoom);
}

float Painter::textHeight(std::string_view text, float width, const TextStyle& style) {
    const TextStyle large = enlarged(style);
    return type_.wrap(text, large, width).lines.size() * large.lineHeight();
}

float Painter::textWidth(std::string_view text, const TextStyle& style, float width) {
    return std::ranges::max(type_.wrap(text, style, width).lines, {}, &TextLine::width).width;
}

TextStyle Painter::enlarged(TextStyle style) const {
    style.size *= textScale_;
    return style;
}

TextStyle Painter::enlargedToFit(std::string_view text, Rect area, const TextStyle& style) {
    for (TextStyle large = enlarged(style); large.size > style.size; large.size *= 0.9F)
        if (fits(text, area, large))
            return large;
    return style;
}

bool Painter::fits(std::string_view text, Rect area, TextStyle style) {
    const int limit = style.maxLines;
    style.maxLines += limit > 0 ? 1 : 0;
    const auto lines = std::ssize(type_.wrap(text, style, area.w).lines);
    if (lines * style.lineHeight() > area.h + 1 || (limit > 0 && lines > limit))
        return false;
    // On a label, a word that is broken over two lines is harder to read than a small one.
    for (std::size_t start = 0, end = 0; limit > 0 && start < text.size(); start = end + 1) {
        end = std::min(text.find(' ', start), text.size());
        if (textWidth(text.substr(start, end - start), style) > area.w)
            return false;
    }
    return true;
}

Rect Painter::clip() const {
    const ImVec2 min = list().GetClipRectMin() / ratio_;
    const ImVec2 size = list().GetClipRectMax() / ratio_ - min;
    return {min.x, min.y, size.x, size.y};
}

void Painter::place(std::string_view text, Rect box, TextStyle style, float zoom) {
    if (text.empty() || !shows(box))
        return;
    style.size *= zoom;
    style.color.alpha *= ImGui::GetStyle().Alpha;
    placed_.push_back({std::string(text), box, clip(), style});
}

void Painter::drawLines(const WrappedText& wrapped, Rect area, const TextStyle& style, float zoom) {
    if (!drawing_)
        return;
    // Pictures come in steps of √2, so that zooming reuses them.
    const float step = zoom == 1 ? 1 : std::exp2(std::ceil(std::log2(zoom) * 2 - 0.01F) / 2);
    const float share = style.align == Align::Left ? 0 : style.align == Align::Right ? 1 : 0.5F;
    for (const TextLine& line : wrapped.lines) {
        const Rect row = area.cutTop(style.lineHeight() * zoom);
        if (line.text.empty() || !shows(row))
            continue;
        const float density = std::min(ratio_ * step, widestPicture / (line.width + style.size));
        const float size = style.size * density;
        const int margin = 2 + static_cast<int>(size / 8);
        const int id =
            type_.picture({line.text, size, style.weight, style.color.rgb, wrapped.rightToLeft,
                           margin, static_cast<int>(line.width * density) + 2 * margin,
                           static_cast<int>(size * 0.8F) * 2});
        ImFontAtlasRect place;
        if (id == Typesetter::noPicture || !ImGui::GetIO().Fonts->GetCustomRect(id, &place))
            continue;
        const float scale = ratio_ * zoom / density;
        const Point start{row.x + (row.w - line.width * zoom) * share, row.centre().y};
        const ImVec2 corner = snapped(start, ratio_) - ImVec2(margin, place.h / 2.F) * scale;
        list().AddImage(ImGui::GetIO().Fonts->TexRef, corner,
                        corner + ImVec2(place.w, place.h) * scale, place.uv0, place.uv1,
                        packed({0xFFFFFF, style.color.alpha}));
    }
}

void Painter::pushClip(Rect rect) {
    ImGui::PushClipRect(snapped({rect.x, rect.y}, ratio_),
                        snapped({rect.right(), rect.bottom()}, ratio_), true);
}

void Painter::popClip() {
    ImGui::PopClipRect();
}

void Painter::setOpacity(float opacity) {
    ImGui::GetStyle().Alpha = opacity;
}

} // namespace twenty
