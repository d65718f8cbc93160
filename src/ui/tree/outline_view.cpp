#include "ui/tree/outline_view.hpp"

#include <utility>

#include "language/phrases.hpp"
#include "ui/tree/node_views.hpp"

namespace twenty {
namespace {

constexpr float rowHeight = 46;
constexpr float indentStep = 14;

// The rows in view share a third of the width for their indents, however deep they are.
class Indents {
public:
    Indents(std::span<const Placed> rows, float width) {
        if (rows.empty())
            return;
        const auto [least, greatest] = std::ranges::minmax(rows, {}, &Placed::depth);
        const auto levels = static_cast<std::uint32_t>(width / 3.5F / indentStep);
        base_ = std::min(least.depth, greatest.depth - std::min(greatest.depth, levels));
        if (greatest.depth - base_ > levels)
            step_ = indentStep * static_cast<float>(levels) / (greatest.depth - base_);
    }

    float of(const Placed& row) const { return static_cast<float>(row.depth - base_) * step_; }

private:
    std::uint32_t base_ = 0;
    float step_ = indentStep;
};

std::string nameOf(const ViewState& state, const Placed& node) {
    const Branches& branches = state.branches();
    std::string name = node.depth == 0 ? "" : std::string(branches.reply(node.first)) + ": ";
    name += branches.text(node.id);
    if (node.id == state.newest())
        name += " (newest lesson)";
    if (state.index().leadsTo(node.id, state.roundEnd()))
        name += " (this round)";
    return name;
}

void paintRow(Ui& ui, const ViewState& state, const Placed& node, Rect rect, float indent) {
    const Branches& branches = state.branches();
    const Palette& colors = ui.colors();
    Painter& paint = ui.paint();
    if (state.index().leadsTo(node.id, state.roundEnd()))
        paint.fill(rect.inset(0, 5).cutLeft(4), colors.gold.solid, 2);

    rect.cutLeft(indent + 6);
    rect.cutRight(8);
    const Point arrow = rect.cutLeft(16, 3).centre();
    if (branches.hasChildren(node.id))
        drawIcon(paint, node.folded ? Icon::Right : Icon::Down, arrow, colors.muted, 16);
    if (node.depth > 0) {
        const Hue& hue = hueOfReply(colors, node.first);
        const float width = branches.kind().replyWidth;
        paintPill(paint, branches.reply(node.first), rect.cutLeft(width, 7).centred(width, 20),
                  hue.soft, hue.ink);
    }
    if (node.id == state.newest()) {
        paintPill(paint, "Newest", rect.cutRight(58, 4).centred(58, 20), colors.gold.solid,
                  colors.gold.on);
    } else if (node.folded) {
        const std::string count = withCommas(state.index().countBeneath(node.id));
        const TextStyle style{colors.muted, 12, Weight::Bold, Align::Right};
        paint.label(count, rect.cutRight(paint.textWidth(count, style) + 1, 6), style);
    }
    const bool asks = branches.isQuestion(node.id);
    paint.label(briefText(branches, node.id), rect,
                {asks ? colors.ink : colors.accent.ink, 15, asks ? Weight::Regular : Weight::Bold,
                 Align::Left, 2});
}

// As in any tree view: right unfolds and then goes down, and left folds and then goes up.
void takeArrow(Ui& ui, ViewState& state, NodeId id, bool right) {
    const Branches& branches = state.branches();
    if (branches.hasChildren(id) && state.isOpen(id) != right) {
        state.setOpen(id, right);
        return;
    }
    const NodeId next =
        right ? branches.child(id, branches.child(id, true) != noNode) : state.index().parent(id);
    if (next != noNode) {
        state.goTo(next);
        ui.focus({"node", next});
    }
}

// True if it was tapped.
bool drawRow(Ui& ui, ViewState& state, const Placed& node, Rect rect, float indent) {
    const NodeId id = node.id;
    RowOptions options{.role = "treeitem",
                       .selected = id == state.selected(),
                       .level = static_cast<int>(node.depth) + 1};
    if (state.branches().hasChildren(id))
        options.expanded = !node.folded;
    const RowResult result = ui.row({"node", id}, nameOf(state, node), rect.inset(0, 1), options);
    if (result.activated)
        ui.later([&state, id] { state.activate(id); });
    if (!result.key.empty())
        ui.later([&ui, &state, id, right = result.key == "ArrowRight"] {
            takeArrow(ui, state, id, right);
        });
    if (ui.paint().drawing())
        paintRow(ui, state, node, rect, indent);
    return result.activated;
}

} // namespace

void OutlineView::draw(Ui& ui, ViewState& state, Rect area) {
    const Layout& layout = state.layout();
    const auto rows = layout.nodes();
    if (std::exchange(requestsSeen_, state.request().count) != state.request().count) {
        const Placed* node = layout.find(state.request().node);
        const double top = node ? static_cast<double>(node - rows.data()) * rowHeight : 0;
        // A tapped row stays under the finger. Any other is shown with its neighbours.
        const double margin =
            std::exchange(tapped_, false) ? 0 : std::min(2 * rowHeight, (area.h - rowHeight) / 2);
        ui.reveal("outline", top - margin, top + rowHeight + margin);
    }

    const ListView list =
        ui.beginList("outline", "Outline of the tree", area, rows.size(), rowHeight, "tree");
    const Indents indents(rows.subspan(list.first, list.end - list.first), area.w);
    for (std::size_t i = list.first; i < list.end; ++i)
        tapped_ |= drawRow(ui, state, rows[i], list.row(i), indents.of(rows[i]));
    ui.endList();
}

} // namespace twenty
