// Ways to get about the tree, and the files that it can be saved as.
#include <functional>

#include "ui/tree/dialogs.hpp"

namespace twenty {
namespace {

class MoreDialog : public TreeDialog {
public:
    MoreDialog(Workbench& bench, std::optional<Region> view)
        : TreeDialog(bench, "View and export"), view_(view) {}

private:
    void drawBody(Ui& ui, Rect& area) override {
        Workbench& work = bench();
        const NodeId round = work.explorer().roundEnd();
        const NodeId newest = work.explorer().newest();
        ui.heading("Show", area, 15, 3);
        command(ui, area, "Unfold all", true, [&work] { work.unfoldAll(); });
        command(ui, area, "Fold back", true, [&work] { work.foldBack(); });
        command(ui, area, "This round", round != noNode, [&work, round] { work.goTo(round); });
        command(ui, area, "Newest lesson", newest != noNode,
                [&work, newest] { work.goTo(newest); });

        area.cutTop(8);
        ui.heading("Save", area, 15, 3);
        command(ui, area, "Whole tree as SVG", true, [&work] { work.saveWholeTree(); });
        command(ui, area, "Unfolded part as SVG", true, [&work] { work.savePicture({}); });
        command(ui, area, "Part in view as SVG", view_.has_value(),
                [&work, view = view_] { work.savePicture(view); });
        command(ui, area, "Graphviz DOT", true, [&work] { work.saveDot(); });
    }

    // Commands stand two to a row.
    void command(Ui& ui, Rect& area, std::string_view label, bool enabled,
                 std::function<void()> run) {
        const Rect rect = Rect(area).cutTop(52).column(onRight_ ? 1 : 0, 2, 8);
        if (ui.button("tree/more/" + std::string(label), label, rect,
                      {.textSize = 15, .disabled = !enabled})) {
            close();
            ui.later(std::move(run));
        }
        if (onRight_)
            area.cutTop(rect.h, 8);
        onRight_ = !onRight_;
    }

    std::optional<Region> view_;
    bool onRight_ = false;
};

} // namespace

TreeDialogPtr moreDialog(Workbench& bench, std::optional<Region> view) {
    return std::make_unique<MoreDialog>(bench, view);
}

} // namespace twenty
