// Points and rectangles, in CSS pixels. Screens lay themselves out by cutting rectangles up:
//
//     const Rect toolbar = area.cutTop(48, 12); // `area` is now what lies 12 below the toolbar
#pragma once

#include <algorithm>

namespace twenty {

struct Point {
    float x = 0;
    float y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
};

struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    bool operator==(const Rect&) const = default;

    float right() const { return x + w; }
    float bottom() const { return y + h; }
    Point centre() const { return {x + w / 2, y + h / 2}; }

    bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    bool overlaps(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    Rect moved(float dx, float dy) const { return {x + dx, y + dy, w, h}; }
    Rect inset(float all) const { return inset(all, all); }
    Rect inset(float sides, float ends) const {
        return {x + sides, y + ends, std::max(0.F, w - 2 * sides), std::max(0.F, h - 2 * ends)};
    }

    /// A rectangle of at most this size, in the middle.
    Rect centred(float width, float height) const {
        return inset(std::max(0.F, w - width) / 2, std::max(0.F, h - height) / 2);
    }

    /// What lies in both.
    Rect within(Rect other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::max(0.F, std::min(right(), other.right()) - left),
                std::max(0.F, std::min(bottom(), other.bottom()) - top)};
    }

    /// Each takes a strip off one side and returns it, and then drops `gap` more.
    Rect cutTop(float height, float gap = 0) {
        const Rect strip{x, y, w, height};
        y += height + gap;
        h = std::max(0.F, h - height - gap);
        return strip;
    }
    Rect cutBottom(float height, float gap = 0) {
        const Rect strip{x, bottom() - height, w, height};
        h = std::max(0.F, h - height - gap);
        return strip;
    }
    Rect cutLeft(float width, float gap = 0) {
        const Rect strip{x, y, width, h};
        x += width + gap;
        w = std::max(0.F, w - width - gap);
        return strip;
    }
    Rect cutRight(float width, float gap = 0) {
        const Rect strip{right() - width, y, width, h};
        w = std::max(0.F, w - width - gap);
        return strip;
    }

    /// One of `count` equal columns, `gap` apart.
    Rect column(int index, int count, float gap) const {
        const float width = (w - gap * (count - 1)) / count;
        return {x + index * (width + gap), y, width, h};
    }
};

} // namespace twenty
