#include "ui/tree/tree_screen.hpp"

#include <utility>
#include <vector>

#include "ui/tree/hits_view.hpp"
#include "ui/tree/selection_bar.hpp"

namespace twenty {
namespace {

constexpr float gap = 10;

bool isWide(Rect area) {
    return area.w >= 760 && area.h >= 400;
}

float sideWidth(Rect area) {
    return std::clamp(area.w * 0.3F, 300.F, 400.F);
}

} // namespace

TreeScreen::TreeScreen(OpenDeck& open, DeckList& decks, Exporter& exporter, const DeckStore& store,
                       const StrictFaults* faults, Rect area)
    : history_(open.history()), exporter_(exporter), store_(store),
      tab_(open, (isWide(area) ? area.w - sideWidth(area) - gap : area.w) - 16),
      health_(decks, faults) {}

void TreeScreen::draw(Ui& ui, Rect area, const Path& roundPath) {
    tab_.refresh(roundPath);
    if (dialog_ && !dialog_->isOpen())
        dialog_.reset();
    if (isWide(area))
        drawWide(ui, area);
    else
        drawNarrow(ui, area);
    if (ui.paint().drawing() && !tab_.prepareSearch())
        ui.keepDrawing();
}

void TreeScreen::drawDialog(Ui& ui) {
    if (dialog_)
        dialog_->draw(ui);
}

void TreeScreen::drawWide(Ui& ui, Rect area) {
    if (pane_ == Picture)
        pane_ = Outline;
    Rect side = area.cutLeft(sideWidth(area), gap + 4);
    drawSearch(ui, side.cutTop(touchSize, gap));
    drawPaneChoice(ui, side.cutTop(touchSize, gap), false);
    drawPane(ui, side);

    const Rect bar = area.cutBottom(roomyBarHeight, gap + 2);
    open(drawSelectionBar(ui, tab_, bar));
    Rect tools = area.cutTop(touchSize, gap);
    const Rect commands = tools.cutRight(area.w >= 740 ? 396 : 3 * touchSize + 12, gap);
    drawMarks(ui, tools);
    drawSaveState(ui, tools);
    drawCommands(ui, commands);
    drawNews(ui, area);
    picture_.draw(ui, tab_.view(), area);
}

void TreeScreen::drawNarrow(Ui& ui, Rect area) {
    Rect top = area.cutTop(touchSize, 8);
    const Rect commands = top.cutRight(3 * touchSize + 12, 6);
    const Rect choice = area.w >= 540 ? top.cutRight(222, 6) : area.cutTop(touchSize, 8);
    drawSearch(ui, top);
    drawCommands(ui, commands);
    drawPaneChoice(ui, choice, true);

    // An on-screen keyboard may leave no room for the selection.
    const bool beside = area.w >= 540 && area.h < 330;
    const bool selected = tab_.view().selected() != noNode && area.h > (beside ? 110 : 210);
    const Rect bar = !selected ? Rect{}
                     : beside  ? area.cutRight(264, 8)
                               : area.cutBottom(tightBarHeight, gap);
    drawNews(ui, area);
    drawPane(ui, area);
    if (selected)
        open(drawSelectionBar(ui, tab_, bar));
}

void TreeScreen::open(TreeDialogPtr dialog) {
    if (dialog)
        dialog_ = std::move(dialog);
}

void TreeScreen::drawSearch(Ui& ui, Rect rect) {
    const FieldResult result = ui.field("search", "Search the tree", query_, rect,
                                        {.placeholder = "Search", .search = true});
    if (result.changed) {
        pane_ = Outline;
        revealHit(ui, 0);
    }
    // Enter goes to each hit in turn.
    if (result.submitted && !tab_.hits(query_).nodes.empty()) {
        const std::vector<NodeId>& nodes = tab_.hits(query_).nodes;
        const auto at = std::ranges::find(nodes, tab_.view().selected());
        const std::size_t next = at == nodes.end() ? 0 : (at + 1 - nodes.begin()) % nodes.size();
        tab_.view().goTo(nodes[next]);
        revealHit(ui, next);
    }
}

void TreeScreen::drawPaneChoice(Ui& ui, Rect rect, bool withPicture) {
    std::vector<std::string_view> names{searching() ? "Found" : "Outline", "Health"};
    if (withPicture)
        names.insert(names.begin() + Picture, "Picture");
    std::size_t chosen = std::min<std::size_t>(pane_, names.size() - 1);
    if (ui.segmented("pane", "View", names, chosen, rect))
        pane_ = chosen == names.size() - 1 ? HealthPane : static_cast<Pane>(chosen);
}

void TreeScreen::drawPane(Ui& ui, Rect area) {
    if (pane_ != Outline || searching())
        outline_.hide();
    if (pane_ == Picture) {
        picture_.draw(ui, tab_.view(), area);
        return;
    }
    ui.card(area);
    const Rect inside = area.inset(8);
    if (pane_ == HealthPane)
        open(health_.draw(ui, tab_, inside));
    else if (searching())
        open(drawHits(ui, tab_, tab_.hits(query_), inside));
    else
        outline_.draw(ui, tab_.view(), inside);
}

// It is cut off the foot of `area`, where it moves no row.
void TreeScreen::drawNews(Ui& ui, Rect& area) {
    Rect strip{area.x, area.y, 1, 1};
    if (tab_.newsIsFresh() && area.h > 90) {
        const Hue& hue = ui.colors().accent;
        const TextStyle style{
            .color = hue.ink, .size = 14, .weight = Weight::Bold, .maxLines = area.h > 200 ? 2 : 1};
        strip = area.cutBottom(ui.paint().textHeight(tab_.news(), area.w - 24, style) + 12, 6);
        ui.paint().fill(strip, hue.soft, controlRadius);
        ui.paint().label(tab_.news(), strip.inset(12, 0), style);
    }
    ui.describe(tab_.news(), strip, "live", "news");
}

// When storage fails, the frame's notice says so.
void TreeScreen::drawSaveState(Ui& ui, Rect rect) {
    const SaveState state = store_.saveState();
    if (!tab_.news().empty() && state != SaveState::NotSaving && rect.w >= 60)
        ui.label(state == SaveState::Saved ? "Saved" : "Saving…", rect,
                 {ui.colors().muted, 14, Weight::Bold, Align::Right});
}

void TreeScreen::drawMarks(Ui& ui, Rect& row) {
    const ButtonOptions options{
        .look = Look::Soft, .hue = &ui.colors().gold, .icon = Icon::Target, .textSize = 15};
    for (const auto& [label, node] : {std::pair{"This round", tab_.view().roundEnd()},
                                      {"Newest lesson", tab_.view().newest()}}) {
        const float width = ui.buttonWidth(label, options) - 8;
        if (node != noNode && width <= row.w &&
            ui.button(label, label, row.cutLeft(width, 6), options))
            ui.later([this, id = node] { tab_.view().goTo(id); });
    }
}

void TreeScreen::drawCommands(Ui& ui, Rect row) {
    const bool tight = row.w < 300;
    const auto stepButton = [&](Direction direction, const std::string& name, Icon icon,
                                std::string_view keys) {
        const History::Entry* edit = history_.next(direction);
        if (ui.button(name, tight && edit ? name + ' ' + edit->label : name,
                      row.cutLeft(tight ? touchSize : 100, 6),
                      {.icon = icon,
                       .iconOnly = tight,
                       .name = name,
                       .keys = keys,
                       .textSize = 15,
                       .disabled = !edit,
                       .repeatable = true}))
            ui.later([this, direction] { tab_.step(direction); });
    };
    stepButton(Direction::Undo, "Undo", Icon::Undo, "Control+Z");
    stepButton(Direction::Redo, "Redo", Icon::Redo, "Control+Shift+Z Control+Y");
    if (ui.button("more", "View and export", row,
                  {.icon = Icon::More, .iconOnly = tight, .textSize = 15}))
        open(moreDialog(tab_, exporter_, picture_.view()));
}

} // namespace twenty
