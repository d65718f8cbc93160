#include "ui/play/tree_panel.hpp"

#include <algorithm>
#include <cmath>

#include "ui/changed.hpp"

namespace twenty {
namespace {

// Any more would be too small to number.
constexpr std::size_t mostNodes = 31;
constexpr float lineHeight = 26;

} // namespace

bool TreePanel::suits(const Deck& deck, Mode mode) {
    return mode == Mode::Classic && deck.tree().size() <= mostNodes;
}

void TreePanel::draw(Ui& ui, Rect area, const Deck& deck, const Session& session) {
    if (changed(turn_, session.turn()))
        follow(ui, deck, session);
    ui.card(area);
    ui.beginGroup("tree", "region", "The tree and its file", area);
    area = area.inset(20, 20);
    ui.heading("The tree", area, 18);
    drawPicture(ui, area, deck.tree());
    ui.heading("Its file", area, 18);
    drawText(ui, area, deck.tree());
    ui.endGroup();
}

void TreePanel::follow(Ui& ui, const Deck& deck, const Session& session) {
    const Tree& tree = deck.tree();
    layout_ = Layout(Branches(deck), std::vector<bool>(tree.idLimit(), true));
    current_ = tree.at(linkAt(tree, session.path()).value_or(Link()));
    newThing_ = noNode;
    const GameResult* result = session.result();
    if (result && result->addedThing && tree.isQuestion(current_)) {
        const NodeId yes = tree.child(current_, true);
        const bool isYes = matchKey(tree.text(yes)) == matchKey(result->thing);
        newThing_ = tree.child(current_, isYes);
    }
    const auto line = static_cast<double>(layout_.find(current_) - layout_.nodes().data());
    ui.reveal("file", line * lineHeight, (line + 3) * lineHeight);
}

void TreePanel::drawPicture(Ui& ui, Rect& area, const Tree& tree) const {
    const auto nodes = layout_.nodes();
    const auto [left, right] = std::ranges::minmax(nodes, {}, &Placed::column);
    const auto rows = static_cast<float>(std::ranges::max(nodes, {}, &Placed::depth).depth + 1);
    const float row = std::min(48.F, area.h * 0.45F / rows);
    const float column =
        std::min(40.F, area.w / static_cast<float>(right.column - left.column + 2));
    const float radius = std::min({14.F, column - 1, row * 0.45F});
    const Rect picture = area.cutTop(row * rows, 12);
    const float middle = static_cast<float>(left.column + right.column) / 2;
    const auto pointAt = [&](std::int32_t across, std::uint32_t depth) {
        return Point{picture.centre().x + (static_cast<float>(across) - middle) * column,
                     picture.y + (static_cast<float>(depth) + 0.5F) * row};
    };
    for (const Placed& node : nodes.subspan(1))
        ui.paint().line(pointAt(node.parentColumn, node.depth - 1),
                        pointAt(node.column, node.depth),
                        (node.first ? ui.colors().yes : ui.colors().no).solid, 2);
    for (std::size_t index = 0; index < nodes.size(); ++index)
        paintNode(ui, tree, index, pointAt(nodes[index].column, nodes[index].depth), radius);
    ui.describe("The tree, with yes to the left and each node numbered by its line", picture,
                "img");
    if (nodes.size() == 1)
        return;
    Rect key = picture;
    key = key.cutTop(18);
    ui.paint().label("yes", key, {ui.colors().yes.ink, 13, Weight::Bold});
    ui.paint().label("no", key, {ui.colors().no.ink, 13, Weight::Bold, Align::Right});
}

void TreePanel::paintNode(Ui& ui, const Tree& tree, std::size_t index, Point centre,
                          float radius) const {
    const Palette& colors = ui.colors();
    const NodeId id = layout_.nodes()[index].id;
    const bool isMarked = id == current_ || isNew(id);
    const Hue& hue = isNew(id) ? colors.gold : colors.accent;
    const Rect box{centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
    const float corner = tree.isQuestion(id) ? radius : 4;
    ui.paint().fill(box, isMarked ? hue.solid : hue.soft, corner);
    ui.paint().label(std::to_string(index + 1), {box.x - 8, box.y, box.w + 16, box.h},
                     {isMarked ? hue.on : hue.ink, std::clamp(std::round(radius + 1), 9.F, 13.F),
                      Weight::Bold, Align::Centre});
}

void TreePanel::drawText(Ui& ui, Rect area, const Tree& tree) const {
    const Palette& colors = ui.colors();
    const auto nodes = layout_.nodes();
    const ListView list = ui.beginList("file", "Q:/A: text", area, nodes.size(), lineHeight);
    for (std::size_t index = list.first; index < list.end; ++index) {
        const NodeId id = nodes[index].id;
        const std::string line = (tree.isQuestion(id) ? "Q:" : "A:") + std::string(tree.text(id));
        Rect row = list.row(index);
        if (isNew(id) || id == current_)
            ui.paint().fill(row.inset(0, 1), (isNew(id) ? colors.gold : colors.accent).soft, 8);
        ui.describe(isNew(id) ? line + " (new)" : line, row, "text", {"line", index});
        paintNode(ui, tree, index, row.cutLeft(lineHeight, 6).centre(), 10);
        ui.paint().label(line, row, {colors.ink, 15});
    }
    ui.endList();
}

} // namespace twenty
