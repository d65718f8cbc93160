#include "ui/tree/node_views.hpp"

#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr float beadSize = 16;
constexpr float beadPitch = 18;
constexpr std::size_t mostRepliesSpoken = 60;

} // namespace

std::string briefText(const Branches& branches, NodeId id) {
    return shortened(branches.text(id), 240);
}

std::string beneathText(const TreeIndex& index, NodeId id) {
    return counted(index.countBeneath(id), index.branches().kind().entry) + " beneath";
}

void paintPill(Painter& paint, std::string_view text, Rect rect, Color ground, Color ink,
               float zoom) {
    paint.fill(rect, ground, rect.h / 2);
    paint.label(text, rect, {ink, 12, Weight::Bold, Align::Centre}, zoom);
}

void paintTrail(Ui& ui, const TreeIndex& index, NodeId id, Rect line) {
    const TextStyle note{ui.colors().muted, 12, Weight::Bold};
    std::size_t shown = index.depth(id);
    if (static_cast<float>(shown) * beadPitch > line.w) {
        const float noteWidth = ui.paint().textWidth('+' + withCommas(shown), note) + 6;
        shown = static_cast<std::size_t>(std::max(0.F, line.w - noteWidth) / beadPitch);
        ui.paint().label('+' + withCommas(index.depth(id) - shown), line.cutLeft(noteWidth), note);
    }
    for (const NodeId step : index.trail(id, shown)) {
        const bool first = index.isFirst(step);
        const Hue& hue = hueOfReply(ui.colors(), first);
        const Rect bead = line.cutLeft(beadSize, beadPitch - beadSize).centred(beadSize, beadSize);
        ui.paint().fill(bead, hue.soft, 5);
        ui.paint().label(index.branches().kind().replyLetters.at(first ? 1 : 0), bead,
                         {hue.ink, 11, Weight::Bold, Align::Centre});
    }
}

std::string trailText(const TreeIndex& index, NodeId id) {
    const auto steps = index.trail(id, mostRepliesSpoken);
    std::string words = steps.empty() ? "the top of the tree" : "";
    if (steps.size() < index.depth(id))
        words = withCommas(index.depth(id) - steps.size()) + " earlier";
    for (const NodeId step : steps)
        words.append(words.empty() ? "" : ", ").append(index.branches().reply(index.isFirst(step)));
    return words;
}

void hitRow(Ui& ui, ViewState& state, WidgetKey key, NodeId node, Rect rect) {
    const TreeIndex& index = state.index();
    const Branches& branches = state.branches();
    const Palette& colors = ui.colors();
    const std::string text = briefText(branches, node);
    Rect inside = rect.inset(12, 7);
    const Rect title = inside.cutTop(22);
    const Rect lastStep = inside.cutTop(19, 1);

    if (ui.row(key, text + ": " + trailText(index, node), rect.inset(0, 1),
               {.role = "option", .selected = node == state.selected()}))
        ui.later([&state, node] { state.goTo(node); });

    ui.paint().label(
        text, title,
        {branches.isQuestion(node) ? colors.ink : colors.accent.ink, 15, Weight::Bold});
    paintTrail(ui, index, node, inside);
    const NodeId parent = index.parent(node);
    ui.paint().label(parent == noNode ? "The top of the tree"
                                      : filledIn(branches.kind().replyToNode,
                                                 {branches.reply(index.isFirst(node)),
                                                  briefText(branches, parent)}),
                     lastStep, {colors.muted, 13});
}

bool linkRow(Ui& ui, WidgetKey key, std::string_view text, std::string_view note, Rect rect) {
    const Palette& colors = ui.colors();
    const bool picked = ui.row(key, std::string(text) + ": " + std::string(note), rect).activated;
    const TextStyle noteStyle{colors.muted, 14, Weight::Bold, Align::Right};
    Rect inside = rect.inset(10, 0);
    drawIcon(ui.paint(), Icon::Right, inside.cutRight(16, 4).centre(), colors.muted, 16);
    ui.paint().label(note, inside.cutRight(ui.paint().textWidth(note, noteStyle) + 1, 8),
                     noteStyle);
    ui.paint().label(text, inside, {.color = colors.ink, .size = 15, .maxLines = 2});
    return picked;
}

} // namespace twenty
