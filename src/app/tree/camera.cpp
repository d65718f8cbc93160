#include "app/tree/camera.hpp"

#include <algorithm>
#include <cmath>

namespace twenty {
namespace {

constexpr double sideMargin = 16;
constexpr double endMargin = 64; // Controls lie over the top and the foot of the window.
constexpr double greatestFit = 1.2;

} // namespace

Region Camera::view() const {
    const double across = width / 2 / zoom;
    const double down = height / 2 / zoom;
    return {x - across, y - down, x + across, y + down};
}

double Camera::readableWidth() const {
    return (width - 2 * sideMargin) / readableZoom();
}

void Camera::pan(double dx, double dy) {
    x -= dx / zoom;
    y -= dy / zoom;
}

void Camera::zoomBy(double factor, double aboutX, double aboutY) {
    pan(-aboutX, -aboutY);
    zoom = std::clamp(zoom * factor, leastZoom, greatestZoom);
    pan(aboutX, aboutY);
}

void Camera::fit(const Region& bounds, double least) {
    const double margin = std::min(endMargin, height / 10);
    const double across = (width - 2 * sideMargin) / std::max(bounds.width(), 1.0);
    const double down = (height - 2 * margin) / std::max(bounds.height(), 1.0);
    zoom = std::clamp(std::min(across, down), least, greatestFit);
    const double middle = (bounds.left + bounds.right) / 2;
    const double leeway = std::max(0.0, bounds.width() - (width - 2 * sideMargin) / zoom) / 2;
    x = std::clamp(0.0, middle - leeway, middle + leeway);
    y = down < zoom ? bounds.top + (height / 2 - margin) / zoom : (bounds.top + bounds.bottom) / 2;
}

void Camera::show(const Placed& node, bool withChildren) {
    const Region seen = view();
    const Region box = node.box();
    if (zoom >= readableZoom() && box.left >= seen.left && box.right <= seen.right &&
        box.top >= seen.top && box.bottom <= seen.bottom) {
        const double hidden =
            box.bottom + (withChildren ? rowPitch + handleReach : 0) - seen.bottom;
        y += std::clamp(hidden, 0.0, box.top - seen.top);
        return;
    }
    zoom = std::max(zoom, isNarrow() ? readableZoom() : 1);
    x = node.x();
    // Any room to spare shows more of the way to it, but there is nothing above the root.
    const double spare = std::max(0.0, height / 2 / zoom - 1.5 * rowPitch);
    y = std::max(node.y() - spare,
                 (height / 2 - std::min(endMargin, height / 4)) / zoom - boxHeight / 2);
}

NodeId Camera::nearest(const Layout& layout) const {
    const std::vector<const Placed*> nodes = layout.within(view());
    const auto found = std::ranges::min_element(
        nodes, {}, [&](const Placed* node) { return std::hypot(node->x() - x, node->y() - y); });
    return found == nodes.end() ? noNode : (*found)->id;
}

void Camera::keepNear(const Region& bounds) {
    x = std::clamp(x, bounds.left, bounds.right);
    y = std::clamp(y, bounds.top, std::max(bounds.bottom, bounds.top + height / 2 / zoom));
}

} // namespace twenty
