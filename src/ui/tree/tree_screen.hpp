// The Tree tab: see, search, mend and export what the open deck knows.
#pragma once

#include "ui/tree/health_view.hpp"
#include "ui/tree/outline_view.hpp"
#include "ui/tree/picture_view.hpp"

namespace twenty {

class TreeScreen {
public:
    /// Needs an open deck, and holds until `open.opening()` changes. All but `area` must outlive
    /// the screen. `faults` are those of the deck's file, or null. The picture opens to suit
    /// `area`.
    TreeScreen(OpenDeck& open, DeckList& decks, Exporter& exporter, const DeckStore& store,
               const StrictFaults* faults, Rect area);

    /// `roundPath` is the replies of the round in progress, as far as they follow the tree.
    void draw(Ui& ui, Rect area, const Path& roundPath);

    /// Draws the tab's dialog, if one is open. Call it after `draw`, and last in the pass.
    void drawDialog(Ui& ui);

private:
    enum Pane : std::uint8_t { Outline, Picture, HealthPane };

    void drawWide(Ui& ui, Rect area);
    void drawNarrow(Ui& ui, Rect area);
    void drawSearch(Ui& ui, Rect rect);
    void drawPaneChoice(Ui& ui, Rect rect, bool withPicture);
    void drawPane(Ui& ui, Rect area);
    void drawNews(Ui& ui, Rect& area);
    void drawSaveState(Ui& ui, Rect rect);
    void drawMarks(Ui& ui, Rect& row);
    void drawCommands(Ui& ui, Rect row);
    void open(TreeDialogPtr dialog);
    bool searching() const { return !trimmed(query_).empty(); }

    const History& history_;
    Exporter& exporter_;
    const DeckStore& store_;
    TreeTab tab_;
    PictureView picture_;
    OutlineView outline_;
    HealthView health_;
    TreeDialogPtr dialog_;
    std::string query_;
    Pane pane_ = Outline;
};

} // namespace twenty
