// Where each node stands in the picture: the root on top, yes to the left, and no two overlapping.
// Coordinates are doubles, since a float could not tell a deep chain's pixels apart.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "knowledge/branches.hpp"

namespace twenty {

/// A rectangle in the picture, in pixels at full size.
struct Region {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    double width() const { return right - left; }
    double height() const { return bottom - top; }
    bool overlaps(const Region& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
};

inline constexpr double boxWidth = 136;
inline constexpr double boxHeight = 60;
inline constexpr double columnPitch = 74; ///< Neighbours stand at least two columns apart.
inline constexpr double rowPitch = 122;
inline constexpr double forkDrop = 32;    ///< From a box's foot to where its edges run sideways.
inline constexpr double handleReach = 26; ///< How far beneath a box its fold handle reaches.

/// A node that no fold hides.
struct Placed {
    NodeId id = noNode;
    std::uint32_t depth = 0;
    std::int32_t column = 0;
    std::int32_t parentColumn = 0;
    bool first = true;
    bool folded = false; ///< It has children, and they are hidden.

    /// The middle of its box, and of its parent's.
    double x() const { return column * columnPitch; }
    double y() const { return depth * rowPitch; }
    double parentX() const { return parentColumn * columnPitch; }

    /// The height at which its edge runs sideways, and where along it the reply is written.
    double forkY() const { return y() - rowPitch + boxHeight / 2 + forkDrop; }
    double replyX() const { return parentX() + (first ? -1 : 1) * columnPitch * 0.6; }

    Region box() const {
        return {x() - boxWidth / 2, y() - boxHeight / 2, x() + boxWidth / 2, y() + boxHeight / 2};
    }
};

class Layout {
public:
    /// An empty picture.
    Layout() = default;

    /// `open` says, by id, whose children show. Takes time in step with the nodes that show.
    Layout(const Branches& branches, const std::vector<bool>& open);

    /// In preorder, which makes them the rows of the outline too.
    std::span<const Placed> nodes() const { return nodes_; }

    /// Null if a fold hides `id`.
    const Placed* find(NodeId id) const;

    /// Around every box and handle.
    const Region& bounds() const { return bounds_; }

    /// The nodes whose box, handle or edge from above may cross `view`, from the top down. Takes
    /// time in step with their number.
    std::vector<const Placed*> within(const Region& view) const;

private:
    void spreadOut(const Branches& branches);
    void sortIntoRows();

    std::vector<Placed> nodes_;
    std::vector<std::uint32_t> byRow_;     // Indexes of nodes_, by depth and then left to right.
    std::vector<std::uint32_t> rowStarts_; // Into byRow_, with one more for the end.
    Region bounds_;
};

} // namespace twenty
