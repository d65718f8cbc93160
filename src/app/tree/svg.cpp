#include "app/tree/svg.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "formats/text/words.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr double margin = 24;

// A viewer opens a file at its top left corner, and shows about this much of its width.
constexpr double firstView = 800;

constexpr std::string_view styles =
    "<style>\n"
    "text{font-family:Nunito,Helvetica,Arial,sans-serif;text-anchor:middle;fill:#241c3d}\n"
    "path{fill:none;stroke-width:2;stroke-linejoin:round}\n"
    ".question rect{fill:#fff;stroke:#b9ad99}\n"
    ".answer rect{fill:#eee9ff;stroke:#6c4df6}\n"
    ".first path{stroke:#0c825e}.first rect{fill:#dcf5e9}.first text{fill:#096b4d}\n"
    ".second path{stroke:#d2335a}.second rect{fill:#ffe5ea}.second text{fill:#b01f45}\n"
    "</style>\n";

// A longer text is set smaller, so that nearly every one fits its box whole.
struct TypeSize {
    int size;
    std::size_t columns;
    std::size_t lines;
};
constexpr std::array<TypeSize, 3> typeSizes{{{13, 18, 3}, {10, 24, 4}, {7, 34, 7}}};

std::string whole(double number) {
    return std::to_string(std::llround(number));
}

// Positions are written from the page's corner, as viewers hold them in floats.
class SvgWriter {
public:
    SvgWriter(const TreeIndex& index, const Region& page, std::string_view title)
        : index_(&index), page_(page) {
        const std::string width = whole(page.width());
        const std::string height = whole(page.height());
        svg_ = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" +
               width + "\" height=\"" + height + "\" viewBox=\"0 0 " + width + ' ' + height +
               "\">\n<title>" + escapedMarkup(typedLine(title)) + "</title>\n";
        svg_ += styles;
        svg_ += "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n";
    }

    void addEdge(const Placed& node) {
        svg_ += node.first ? "<g class=\"first\">" : "<g class=\"second\">";
        svg_ += "<path d=\"M" + x(node.parentX()) + ' ' + y(node.forkY() - forkDrop) + 'V' +
                y(node.forkY()) + 'H' + x(node.x()) + 'V' + y(node.box().top) + "\"/>";
        const double half = index_->branches().kind().replyWidth / 2 - 1;
        const bool isUpright = node.column == node.parentColumn;
        const double replyX = isUpright ? node.x() : node.replyX();
        const double replyY = node.forkY() + (isUpright ? 14 : 0);
        addRect({replyX - half, replyY - 9, replyX + half, replyY + 9});
        addText(index_->branches().reply(node.first), replyX, replyY, 11);
        svg_ += "</g>\n";
    }

    void addNode(const Placed& node) {
        const Branches& branches = index_->branches();
        const std::string text = typedLine(branches.text(node.id));
        svg_ += branches.isQuestion(node.id) ? "<g class=\"question\">" : "<g class=\"answer\">";
        svg_ += "<title>" + escapedMarkup(text) + "</title>";
        addRect(node.box());
        addLabel(text, node);
        if (node.folded)
            addText('+' + withCommas(index_->countBeneath(node.id)), node.x(),
                    node.box().bottom + handleReach / 2, 12);
        svg_ += "</g>\n";
    }

    std::string finish() { return std::move(svg_ += "</svg>\n"); }

private:
    std::string x(double value) const { return whole(value - page_.left); }
    std::string y(double value) const { return whole(value - page_.top); }

    void addRect(const Region& rect) {
        svg_ += "<rect x=\"" + x(rect.left) + "\" y=\"" + y(rect.top) + "\" width=\"" +
                whole(rect.width()) + "\" height=\"" + whole(rect.height()) + "\" rx=\"9\"/>";
    }

    void addText(std::string_view text, double middleX, double middleY, int size) {
        svg_ += "<text x=\"" + x(middleX) + "\" y=\"" + y(middleY + size * 0.35) +
                "\" font-size=\"" + whole(size) + "\">" + escapedMarkup(text) + "</text>";
    }

    void addLabel(std::string_view text, const Placed& node) {
        const TypeSize& type =
            *std::find_if(typeSizes.begin(), typeSizes.end() - 1, [&](const TypeSize& each) {
                return wrapped(text, each.columns).size() <= each.lines;
            });
        const auto lines = wrapped(text, type.columns);
        const std::size_t count = std::min(lines.size(), type.lines);
        for (std::size_t i = 0; i < count; ++i) {
            const bool cut = i + 1 == count && count < lines.size();
            const double fromMiddle = static_cast<double>(i) - static_cast<double>(count - 1) / 2;
            addText(std::string(lines[i]) + (cut ? "…" : ""), node.x(),
                    node.y() + fromMiddle * type.size * 1.15, type.size);
        }
    }

    const TreeIndex* index_;
    Region page_;
    std::string svg_;
};

// The root of a wide tree would be out of sight. It and the run of first branches beneath it each
// start a row, so they can stand at the left edge and cross nothing.
class LeftEdge {
public:
    LeftEdge(const Layout& layout, bool isWholePage) {
        const auto nodes = layout.nodes();
        if (!isWholePage || nodes.empty() ||
            nodes[0].box().right - layout.bounds().left + margin <= firstView)
            return;
        root_ = nodes.data();
        while (run_ < nodes.size() && nodes[run_].depth == run_ && nodes[run_].first)
            ++run_;
        for (const Placed& node : nodes)
            column_ = std::min(column_, node.column);
    }

    Placed moved(const Placed* node) const {
        Placed placed = *node;
        if (node->depth < run_ && node == root_ + node->depth)
            placed.column = column_;
        if (node->depth > 0 && node->depth <= run_ &&
            node->parentColumn == root_[node->depth - 1].column)
            placed.parentColumn = column_;
        return placed;
    }

private:
    const Placed* root_ = nullptr; // The run follows it, since nodes are in preorder.
    std::size_t run_ = 0;
    std::int32_t column_ = std::numeric_limits<std::int32_t>::max();
};

} // namespace

std::optional<std::string> writeSvg(const TreeIndex& index, const Layout& layout,
                                    std::string_view title, std::optional<Region> view) {
    const Region& all = layout.bounds();
    const Region page = view.value_or(
        Region{all.left - margin, all.top - margin, all.right + margin, all.bottom + margin});
    const std::vector<const Placed*> nodes = layout.within(page);
    if (nodes.size() > maxSvgNodes)
        return std::nullopt;

    const LeftEdge edge(layout, !view);
    SvgWriter writer(index, page, title);
    for (const Placed* node : nodes)
        if (node->depth > 0)
            writer.addEdge(edge.moved(node));
    for (const Placed* node : nodes)
        if (node->box().overlaps(page))
            writer.addNode(edge.moved(node));
    return writer.finish();
}

} // namespace twenty
