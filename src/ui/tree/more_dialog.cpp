// Ways to get about the tree, and the files that it can be saved as.
#include <functional>

#include "ui/tree/dialogs.hpp"

namespace twenty {
namespace {

class MoreDialog : public TreeDialog {
public:
    MoreDialog(TreeTab& tab, Exporter& exporter, std::optional<Region> inView)
        : TreeDialog(tab, "View and export"), exporter_(exporter), inView_(inView) {}

private:
    void drawBody(Ui& ui, Rect& area) override {
        ViewState& state = tab().view();
        const NodeId round = state.roundEnd();
        const NodeId newest = state.newest();
        ui.heading("Show", area, 15, 3);
        command(ui, area, "Unfold all", true, [&state] { state.unfoldAll(); });
        command(ui, area, "Fold back", true, [&state] { state.foldBack(); });
        command(ui, area, "This round", round != noNode, [&state, round] { state.goTo(round); });
        command(ui, area, "Newest lesson", newest != noNode,
                [&state, newest] { state.goTo(newest); });

        area.cutTop(8);
        ui.heading("Save", area, 15, 3);
        command(ui, area, "Whole tree as SVG", true, [this] {
            const std::vector<bool> allOpen(index().branches().idLimit(), true);
            exporter_.saveSvg(index(), Layout(index().branches(), allOpen));
        });
        command(ui, area, "Unfolded part as SVG", true,
                [this, &state] { exporter_.saveSvg(index(), state.layout()); });
        command(ui, area, "Part in view as SVG", inView_.has_value(),
                [this, &state] { exporter_.saveSvg(index(), state.layout(), inView_); });
        command(ui, area, "Graphviz DOT", true, [this] { exporter_.saveDot(index().deck()); });
        const bool hasKey = index().branches().kind().hasQuestions;
        command(ui, area, "Print a key", hasKey, [this] { exporter_.printKey(index().deck()); });
        command(ui, area, "Key as HTML", hasKey, [this] { exporter_.saveKey(index().deck()); });
    }

    // Commands stand two to a row.
    void command(Ui& ui, Rect& area, std::string_view label, bool enabled,
                 std::function<void()> run) {
        const Rect rect = Rect(area).cutTop(52).column(onRight_ ? 1 : 0, 2, 8);
        if (ui.button(label, label, rect, {.textSize = 15, .disabled = !enabled})) {
            close();
            ui.later(std::move(run));
        }
        if (onRight_)
            area.cutTop(rect.h, 8);
        onRight_ = !onRight_;
    }

    Exporter& exporter_;
    std::optional<Region> inView_;
    bool onRight_ = false;
};

} // namespace

TreeDialogPtr moreDialog(TreeTab& tab, Exporter& exporter, std::optional<Region> view) {
    return std::make_unique<MoreDialog>(tab, exporter, view);
}

} // namespace twenty
