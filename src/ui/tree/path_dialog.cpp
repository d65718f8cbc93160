// Every question and reply on the way to a node, and its own text in full.
#include "language/phrases.hpp"
#include "ui/tree/dialogs.hpp"
#include "ui/tree/node_views.hpp"

namespace twenty {
namespace {

constexpr std::size_t mostSteps = 100;

class PathDialog : public TreeDialog {
public:
    explicit PathDialog(TreeTab& tab) : TreeDialog(tab, "Path"), node_(tab.view().selected()) {}

private:
    bool stillApplies() const override { return index().holds(node_); }

    void drawBody(Ui& ui, Rect& area) override {
        const Palette& colors = ui.colors();
        const std::vector<NodeId> steps = index().trail(node_, mostSteps);
        ui.paragraph(index().branches().text(node_), area, {colors.accent.ink, 18, Weight::Bold},
                     2);
        std::string note = steps.empty()
                               ? "This is the top of the tree."
                               : "Reached in " + counted(index().depth(node_), "step") + '.';
        if (steps.size() < index().depth(node_))
            note += " These are the last " + withCommas(steps.size()) + '.';
        ui.paragraph(note, area, {colors.muted, 14});
        for (const NodeId step : steps)
            drawStep(ui, area, step);
    }

    void drawStep(Ui& ui, Rect& area, NodeId step) {
        const Branches& branches = index().branches();
        const NodeId above = index().parent(step);
        const bool first = index().isFirst(step);
        const std::string text = briefText(branches, above);
        const TextStyle style{.color = ui.colors().ink, .size = 15, .maxLines = 12};
        const float pill = branches.kind().replyWidth;
        const float height = ui.paint().textHeight(text, area.w - pill - 24, style);
        const Rect row = area.cutTop(std::max(touchSize, height + 12));
        if (ui.row({"step", step}, text + ' ' + std::string(branches.reply(first)), row)) {
            close();
            ui.later([tab = &tab(), above] { tab->view().goTo(above); });
        }
        Rect inside = row.inset(8, 0);
        const Hue& hue = hueOfReply(ui.colors(), first);
        ui.paint().fill(Rect(inside).cutTop(1), ui.colors().line);
        paintPill(ui.paint(), branches.reply(first), inside.cutRight(pill, 8).centred(pill, 20),
                  hue.soft, hue.ink);
        ui.paint().label(text, inside, style);
    }

    NodeId node_;
};

} // namespace

TreeDialogPtr pathDialog(TreeTab& tab) {
    return std::make_unique<PathDialog>(tab);
}

} // namespace twenty
