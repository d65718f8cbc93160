#include "ui/tree/tree_screen.hpp"

#include <utility>
#include <vector>

#include "ui/tree/health_view.hpp"
#include "ui/tree/hits_view.hpp"
#include "ui/tree/outline_view.hpp"
#include "ui/tree/picture_view.hpp"
#include "ui/tree/selection_bar.hpp"

namespace twenty {
namespace {

enum Pane : std::uint8_t { Outline, Picture, HealthPane };

constexpr float gap = 10;

bool isWide(Rect area) {
    return area.w >= 760 && area.h >= 400;
}

float sideWidth(Rect area) {
    return std::clamp(area.w * 0.3F, 300.F, 400.F);
}

} // namespace

class TreeScreen::Page {
public:
    Page(Library& library, Rect area)
        : bench_(library, (isWide(area) ? area.w - sideWidth(area) - gap : area.w) - 16) {}

    void draw(Ui& ui, Rect area, const Path& roundPath) {
        bench_.refresh(roundPath);
        if (dialog_ && !dialog_->isOpen())
            dialog_.reset();
        if (isWide(area))
            drawWide(ui, area);
        else
            drawNarrow(ui, area);
        ui.describe(bench_.news(), {area.x, area.y, 1, 1}, "live", "tree/news");
        if (ui.paint().drawing() && !bench_.prepareSearch())
            ui.keepDrawing();
    }

    void drawDialog(Ui& ui) {
        if (dialog_)
            dialog_->draw(ui);
    }

private:
    void drawWide(Ui& ui, Rect area) {
        if (pane_ == Picture)
            pane_ = Outline;
        Rect side = area.cutLeft(sideWidth(area), gap + 4);
        drawSearch(ui, side.cutTop(touchSize, gap));
        drawPaneChoice(ui, side.cutTop(touchSize, gap), false);
        drawPane(ui, side);

        const Rect bar = area.cutBottom(roomyBarHeight, gap + 2);
        open(drawSelectionBar(ui, bench_, bar));
        Rect tools = area.cutTop(touchSize, gap);
        const Rect commands = tools.cutRight(area.w >= 740 ? 396 : 3 * touchSize + 12, gap);
        drawMarks(ui, tools);
        drawSaveState(ui, tools);
        drawCommands(ui, commands);
        picture_.draw(ui, bench_, area);
    }

    void drawNarrow(Ui& ui, Rect area) {
        Rect top = area.cutTop(touchSize, 8);
        const Rect commands = top.cutRight(3 * touchSize + 12, 6);
        const Rect choice = area.w >= 540 ? top.cutRight(222, 6) : area.cutTop(touchSize, 8);
        drawSearch(ui, top);
        drawCommands(ui, commands);
        drawPaneChoice(ui, choice, true);

        // An on-screen keyboard may leave no room for the selection.
        const bool beside = area.w >= 540 && area.h < 330;
        const bool selected =
            bench_.explorer().selected() != noNode && area.h > (beside ? 110 : 210);
        const Rect bar = !selected ? Rect{}
                         : beside  ? area.cutRight(264, 8)
                                   : area.cutBottom(tightBarHeight, gap);
        drawPane(ui, area);
        if (selected)
            open(drawSelectionBar(ui, bench_, bar));
    }

    bool searching() const { return !trimmed(query_).empty(); }

    void open(TreeDialogPtr dialog) {
        if (dialog)
            dialog_ = std::move(dialog);
    }

    void drawSearch(Ui& ui, Rect rect) {
        const FieldResult result = ui.field("tree/search", "Search the tree", query_, rect,
                                            {.placeholder = "Search", .search = true});
        if (result.changed) {
            pane_ = Outline;
            revealHit(ui, 0);
        }
        // Enter goes to each hit in turn.
        if (result.submitted && !bench_.hits(query_).nodes.empty()) {
            const std::vector<NodeId>& nodes = bench_.hits(query_).nodes;
            const auto at = std::ranges::find(nodes, bench_.explorer().selected());
            const std::size_t next =
                at == nodes.end() ? 0 : (at + 1 - nodes.begin()) % nodes.size();
            bench_.goTo(nodes[next]);
            revealHit(ui, next);
        }
    }

    void drawPaneChoice(Ui& ui, Rect rect, bool withPicture) {
        std::vector<std::string_view> names{searching() ? "Found" : "Outline", "Health"};
        if (withPicture)
            names.insert(names.begin() + Picture, "Picture");
        std::size_t chosen = std::min<std::size_t>(pane_, names.size() - 1);
        if (ui.segmented("tree/pane", "View", names, chosen, rect))
            pane_ = chosen == names.size() - 1 ? HealthPane : static_cast<Pane>(chosen);
    }

    void drawPane(Ui& ui, Rect area) {
        if (pane_ != Outline || searching())
            outline_.hide();
        if (pane_ == Picture) {
            picture_.draw(ui, bench_, area);
            return;
        }
        ui.card(area);
        const Rect inside = area.inset(8);
        if (pane_ == HealthPane)
            open(health_.draw(ui, bench_, inside));
        else if (searching())
            open(drawHits(ui, bench_, bench_.hits(query_), inside));
        else
            outline_.draw(ui, bench_, inside);
    }

    // When storage fails, the frame's notice says so.
    void drawSaveState(Ui& ui, Rect rect) {
        const SaveState state = bench_.library().saveState();
        if (!bench_.news().empty() && state != SaveState::NotSaving && rect.w >= 60)
            ui.label(state == SaveState::Saved ? "Saved" : "Saving…", rect,
                     {ui.colors().muted, 14, Weight::Bold, Align::Right});
    }

    void drawMarks(Ui& ui, Rect& row) {
        const ButtonOptions options{
            .look = Look::Soft, .hue = &ui.colors().gold, .icon = Icon::Target, .textSize = 15};
        for (const auto& [label, node] : {std::pair{"This round", bench_.explorer().roundEnd()},
                                          {"Newest lesson", bench_.explorer().newest()}}) {
            const float width = ui.buttonWidth(label, options) - 8;
            if (node != noNode && width <= row.w &&
                ui.button(std::string("tree/") + label, label, row.cutLeft(width, 6), options))
                ui.later([this, id = node] { bench_.goTo(id); });
        }
    }

    void drawCommands(Ui& ui, Rect row) {
        const bool tight = row.w < 300;
        const auto history = [&](const std::string& name, const std::optional<std::string>& what,
                                 Icon icon, std::string_view keys) {
            return ui.button("tree/" + name, tight && what ? name + ' ' + *what : name,
                             row.cutLeft(tight ? touchSize : 100, 6),
                             {.icon = icon,
                              .iconOnly = tight,
                              .name = name,
                              .keys = keys,
                              .textSize = 15,
                              .disabled = !what,
                              .repeatable = true});
        };
        if (history("Undo", bench_.library().undoLabel(), Icon::Undo, "Control+Z"))
            ui.later([this] { bench_.undo(); });
        if (history("Redo", bench_.library().redoLabel(), Icon::Redo, "Control+Shift+Z Control+Y"))
            ui.later([this] { bench_.redo(); });
        if (ui.button("tree/more", "View and export", row,
                      {.icon = Icon::More, .iconOnly = tight, .textSize = 15}))
            open(moreDialog(bench_, picture_.view()));
    }

    Workbench bench_;
    PictureView picture_;
    OutlineView outline_;
    HealthView health_;
    TreeDialogPtr dialog_;
    std::string query_;
    Pane pane_ = Outline;
};

TreeScreen::TreeScreen(Library& library) : library_(&library) {}

TreeScreen::~TreeScreen() = default;

void TreeScreen::draw(Ui& ui, Rect area, const Path& roundPath) {
    if (opening_ != library_->opening() || !library_->current())
        page_.reset();
    opening_ = library_->opening();
    if (!page_ && library_->current())
        page_ = std::make_unique<Page>(*library_, area);
    if (page_)
        page_->draw(ui, area, roundPath);
}

void TreeScreen::drawDialog(Ui& ui) {
    if (page_)
        page_->drawDialog(ui);
}

} // namespace twenty
