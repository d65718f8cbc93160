#include "app/tree/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace twenty {
namespace {

// The leftmost and rightmost columns of a subtree at each depth, counted from its top node.
class Contour {
public:
    std::size_t height() const { return levels_.size(); }

    void shift(std::int32_t columns) { shift_ += columns; }
    void addTop() { levels_.push_back({-shift_, -shift_}); }

    // How far from their parent the two must each stand so as not to touch.
    static std::int32_t spread(const Contour& left, const Contour& right) {
        std::int32_t overlap = 0;
        for (std::size_t depth = 0; depth < std::min(left.height(), right.height()); ++depth)
            overlap = std::max(overlap, left.at(depth).right - right.at(depth).left);
        return (overlap + 3) / 2;
    }

    // Only the lower one's levels are touched, which keeps the whole layout linear.
    static Contour join(Contour tall, Contour low) {
        if (tall.height() < low.height())
            std::swap(tall, low);
        for (std::size_t depth = 0; depth < low.height(); ++depth) {
            Level& level = tall.levels_[tall.height() - 1 - depth];
            level.left = std::min(level.left, low.at(depth).left - tall.shift_);
            level.right = std::max(level.right, low.at(depth).right - tall.shift_);
        }
        return tall;
    }

private:
    struct Level {
        std::int32_t left;
        std::int32_t right;
    };

    Level at(std::size_t depth) const {
        const Level& level = levels_[height() - 1 - depth];
        return {level.left + shift_, level.right + shift_};
    }

    std::vector<Level> levels_; // The deepest first.
    std::int32_t shift_ = 0;
};

} // namespace

Layout::Layout(const Branches& branches, const std::vector<bool>& open) {
    for (std::vector<Placed> waiting{{.id = branches.root()}}; !waiting.empty();) {
        Placed node = waiting.back();
        waiting.pop_back();
        if (node.id == noNode)
            continue;
        node.folded = !open[node.id] && branches.hasChildren(node.id);
        nodes_.push_back(node);
        if (!node.folded)
            for (const bool first : {false, true})
                waiting.push_back({.id = branches.child(node.id, first),
                                   .depth = node.depth + 1,
                                   .first = first});
    }
    spreadOut(branches);
    sortIntoRows();
}

// Reingold and Tilford's tidy layout: subtrees are pushed together until their contours meet.
void Layout::spreadOut(const Branches& branches) {
    std::vector<std::int32_t> spreads(nodes_.size());
    std::vector<Contour> finished;
    const auto take = [&](const Placed& parent, bool first) {
        Contour contour;
        if (!parent.folded && branches.child(parent.id, first) != noNode) {
            contour = std::move(finished.back());
            finished.pop_back();
        }
        return contour;
    };
    for (std::size_t i = nodes_.size(); i-- > 0;) {
        Contour left = take(nodes_[i], true);
        Contour right = take(nodes_[i], false);
        spreads[i] = Contour::spread(left, right);
        left.shift(-spreads[i]);
        right.shift(spreads[i]);
        finished.push_back(Contour::join(std::move(left), std::move(right)));
        finished.back().addTop();
    }

    std::vector<std::size_t> above;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        Placed& node = nodes_[i];
        above.resize(node.depth);
        if (!above.empty()) {
            node.parentColumn = nodes_[above.back()].column;
            node.column = node.parentColumn + (node.first ? -1 : 1) * spreads[above.back()];
        }
        above.push_back(i);
    }
}

void Layout::sortIntoRows() {
    for (const Placed& node : nodes_) {
        rowStarts_.resize(std::max<std::size_t>(rowStarts_.size(), node.depth + 2));
        ++rowStarts_[node.depth + 1];
        const Region box = node.box();
        bounds_ = {std::min(bounds_.left, box.left), std::min(bounds_.top, box.top),
                   std::max(bounds_.right, box.right),
                   std::max(bounds_.bottom, box.bottom + (node.folded ? handleReach : 0))};
    }
    std::partial_sum(rowStarts_.begin(), rowStarts_.end(), rowStarts_.begin());
    std::vector<std::uint32_t> next = rowStarts_;
    byRow_.resize(nodes_.size());
    for (std::uint32_t i = 0; i < nodes_.size(); ++i)
        byRow_[next[nodes_[i].depth]++] = i;
}

const Placed* Layout::find(NodeId id) const {
    const auto found = std::ranges::find(nodes_, id, &Placed::id);
    return found == nodes_.end() ? nullptr : &*found;
}

std::vector<const Placed*> Layout::within(const Region& view) const {
    std::vector<const Placed*> found;
    const double firstRow = std::ceil((view.top - boxHeight / 2 - handleReach) / rowPitch);
    const double lastRow = std::floor((view.bottom - boxHeight / 2) / rowPitch) + 1;
    for (auto depth = static_cast<std::size_t>(std::max(0.0, firstRow));
         depth + 1 < rowStarts_.size() && static_cast<double>(depth) <= lastRow; ++depth) {
        // Edges never cross, so both ends of them run from left to right along a row.
        const auto row =
            std::span(byRow_).subspan(rowStarts_[depth], rowStarts_[depth + 1] - rowStarts_[depth]);
        auto at = std::ranges::partition_point(row, [&](std::uint32_t i) {
            return std::max(nodes_[i].box().right, nodes_[i].parentX()) < view.left;
        });
        for (; at != row.end(); ++at) {
            const Placed& node = nodes_[*at];
            if (std::min(node.box().left, node.parentX()) > view.right)
                break;
            found.push_back(&node);
        }
    }
    return found;
}

} // namespace twenty
