#include "ui/tree/selection_bar.hpp"

#include <vector>

#include "ui/tree/node_views.hpp"

namespace twenty {
namespace {

struct Tool {
    std::string_view label;
    std::string_view name;
    Icon icon;
    TreeDialogPtr (*open)(TreeTab&); ///< Null for Swap, which may have nothing to ask.
};

std::vector<Tool> toolsFor(const Branches& branches, NodeId node) {
    std::vector<Tool> tools{{"Reword", "Reword", Icon::Pencil, rewordDialog}};
    if (!branches.kind().hasQuestions) {
        tools.push_back({"Add", "Add a name", Icon::Plus, addNameDialog});
    } else {
        tools.push_back(branches.isQuestion(node)
                            ? Tool{"Swap", "Swap branches", Icon::Swap, nullptr}
                            : Tool{"Facts", "Facts", Icon::Check, factsDialog});
        tools.push_back({"Add", "Add a thing", Icon::Plus, addThingDialog});
    }
    if (!branches.kind().hasQuestions || node != branches.root())
        tools.push_back({"Remove", "Remove", Icon::Trash, removeDialog});
    tools.push_back({"Path", "Path", Icon::Branch, pathDialog});
    return tools;
}

bool drawTool(Ui& ui, const Tool& tool, Rect rect, bool roomy) {
    const Hue& hue = tool.icon == Icon::Trash ? ui.colors().no : ui.colors().accent;
    if (roomy)
        return ui.button(tool.label, tool.label, rect.inset(3, 0),
                         {.look = Look::Soft,
                          .hue = &hue,
                          .icon = tool.icon,
                          .name = tool.name,
                          .textSize = 15});
    const bool pressed = ui.row(tool.label, tool.name, rect).activated;
    Rect face = rect.centred(rect.w, touchSize);
    ui.paint().label(tool.label, face.cutBottom(17), {hue.ink, 12, Weight::Bold, Align::Centre});
    drawIcon(ui.paint(), tool.icon, face.centre(), hue.ink);
    return pressed;
}

void drawTitle(Ui& ui, const ViewState& state, Rect area, bool withTrail) {
    const NodeId node = state.selected();
    const TreeIndex& index = state.index();
    const std::string text = briefText(state.branches(), node);
    TextStyle style{ui.colors().ink, area.w < 360 ? 15.F : 18.F, Weight::Bold};
    style.maxLines =
        std::max(1, static_cast<int>((area.h - (withTrail ? 20 : 0)) / style.lineHeight()));
    if (!withTrail) {
        ui.label(text, area, style);
        return;
    }
    const float height = ui.paint().textHeight(text, area.w, style);
    area = area.centred(area.w, height + 24);
    const Rect trail = area.cutBottom(20);
    ui.label(text, area, style);
    paintTrail(ui, index, node, trail);
    if (index.depth(node) == 0)
        ui.paint().label("The top of the tree", trail, {ui.colors().muted, 13});
    ui.describe("Reached by: " + trailText(index, node), trail);
}

void drawInvitation(Ui& ui, const Deck& deck, Rect area) {
    area = area.centred(area.w - 32, 50);
    ui.label(kindOf(deck).invitationToMend, area.cutTop(26),
             {ui.colors().ink, 17, Weight::Bold, Align::Centre});
    ui.label(ui.viewport().touch ? "Drag to move, pinch to zoom, and tap a number to unfold it."
                                 : "Drag to move, scroll to zoom, and click a number to unfold it.",
             area, {ui.colors().muted, 14, Weight::Regular, Align::Centre});
}

} // namespace

TreeDialogPtr drawSelectionBar(Ui& ui, TreeTab& tab, Rect area) {
    const NodeId node = tab.view().selected();
    ui.card(area);
    if (node == noNode) {
        drawInvitation(ui, tab.view().deck(), area);
        return nullptr;
    }

    const bool roomy = area.w >= 600 && area.h >= roomyBarHeight;
    ui.beginGroup("selection", "group", "Selected", area);
    Rect inside = roomy ? area.inset(14, 12) : area.inset(6);
    const Rect toolRow = inside.cutBottom(roomy ? touchSize : 50, roomy ? 10 : 0);
    const Rect corner = inside.cutRight(touchSize).cutTop(touchSize);
    inside.cutLeft(roomy ? 4 : 10);
    drawTitle(ui, tab.view(), inside, area.h >= roomyBarHeight);

    TreeDialogPtr dialog;
    const std::vector<Tool> tools = toolsFor(tab.view().branches(), node);
    const float width = std::min(128.F, toolRow.w / static_cast<float>(tools.size()));
    Rect rest = toolRow;
    for (const Tool& tool : tools) {
        if (drawTool(ui, tool, rest.cutLeft(width), roomy))
            dialog = tool.open ? tool.open(tab) : swapOrAsk(ui, tab);
    }
    if (ui.button("deselect", "Deselect", corner,
                  {.look = Look::Ghost, .icon = Icon::Close, .iconOnly = true}))
        ui.later([&tab] { tab.view().select(noNode); });
    ui.endGroup();
    return dialog;
}

} // namespace twenty
