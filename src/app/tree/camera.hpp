// Which part of the picture is in view, and how large.
#pragma once

#include "app/tree/layout.hpp"

namespace twenty {

/// Lengths given to members are in pixels of the window; points are counted from its middle.
struct Camera {
    /// The least zoom bounds how many nodes can be in view, and so the work of a frame.
    static constexpr double leastZoom = 0.1;

    static constexpr double greatestZoom = 2.5;

    double x = 0; ///< The point of the picture at the window's middle.
    double y = 0;
    double zoom = 1;
    double width = 800; ///< Of the window.
    double height = 600;

    Region view() const;

    /// A narrow window is a phone's, which is held closer.
    bool isNarrow() const { return width < 500; }
    double readableZoom() const { return isNarrow() ? 0.7 : 0.8; }

    /// The width of the widest picture that fits at a readable zoom.
    double readableWidth() const;

    /// Drags the picture.
    void pan(double dx, double dy);

    /// Zooms, keeping what is under the given point there.
    void zoomBy(double factor, double aboutX = 0, double aboutY = 0);

    /// Shows all of `bounds` if a zoom of `least` or more can; else shows the root at that zoom.
    void fit(const Region& bounds, double least);

    /// Makes `node` readable, moving only if it must. `withChildren` shows the row beneath it too.
    void show(const Placed& node, bool withChildren = false);

    /// The node in view that is nearest the middle, or noNode.
    NodeId nearest(const Layout& layout) const;

    /// Stops the picture from being dragged out of sight.
    void keepNear(const Region& bounds);
};

} // namespace twenty
