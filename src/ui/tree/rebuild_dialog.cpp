// Shows what a rebuild would do, and offers the result as a new deck.
#include <array>
#include <stdexcept>

#include "editing/rebuild.hpp"
#include "language/phrases.hpp"
#include "ui/tree/dialogs.hpp"

namespace twenty {
namespace {

void drawTableRow(Ui& ui, Rect& area, const std::string& title, const std::string& before,
                  const std::string& after) {
    const Palette& colors = ui.colors();
    Rect row = area.cutTop(36);
    ui.describe(title + ": " + before + " before, " + after + " after", row);
    ui.paint().fill(Rect(row).cutTop(1), colors.line);
    ui.paint().label(after, row.cutRight(72), {colors.accent.ink, 17, Weight::Bold, Align::Right});
    ui.paint().label(before, row.cutRight(72), {colors.muted, 17, Weight::Bold, Align::Right});
    ui.paint().label(title, row, {colors.ink, 15});
}

class RebuildDialog : public TreeDialog {
public:
    RebuildDialog(TreeTab& tab, DeckList& decks) : TreeDialog(tab, "Rebuild"), decks_(decks) {
        try {
            rebuilt_ = rebuild(index().deck());
        } catch (const std::length_error& error) {
            failure_ = std::string("Sorry, ") + error.what() + '.';
        }
    }

private:
    void drawBody(Ui& ui, Rect& area) override {
        const Palette& colors = ui.colors();
        if (!rebuilt_) {
            const float height = ui.paint().text(failure_, area, {colors.no.ink, 15, Weight::Bold});
            ui.describe(failure_, area.cutTop(height, 8), "alert");
            return;
        }
        ui.paragraph(index().branches().kind().whatRebuildDoes, area, {colors.muted, 15});
        drawTable(ui, area);
        if (!rebuilt_->isShallower())
            ui.paragraph("This tree is already as shallow as a rebuild can make it.", area,
                         {colors.gold.ink, 15}, 12);
        if (action(ui, area, "Open as a new deck", {.look = Look::Solid})) {
            close();
            ui.later([this] { create(); });
        }
    }

    void drawTable(Ui& ui, Rect& area) {
        const auto& [deck, before, after] = *rebuilt_;
        Rect head = area.cutTop(24);
        for (const char* title : {"After", "Before"})
            ui.paint().label(title, head.cutRight(72),
                             {ui.colors().muted, 13, Weight::Bold, Align::Right});
        drawTableRow(ui, area, "Mean depth", twoDecimals(before.mean), twoDecimals(after.mean));
        drawTableRow(ui, area, "Greatest depth", withCommas(before.height),
                     withCommas(after.height));
        drawTableRow(ui, area, std::string(kindOf(deck).entries), withCommas(before.answers),
                     withCommas(after.answers));
        area.cutTop(12);
    }

    void create() {
        DeckInfo info = rebuilt_->deck.info();
        info.title += " (rebuilt)";
        rebuilt_->deck.setInfo(std::move(info));
        decks_.create(std::move(rebuilt_->deck));
    }

    DeckList& decks_;
    std::optional<Rebuilt> rebuilt_;
    std::string failure_;
};

} // namespace

TreeDialogPtr rebuildDialog(TreeTab& tab, DeckList& decks) {
    return std::make_unique<RebuildDialog>(tab, decks);
}

} // namespace twenty
