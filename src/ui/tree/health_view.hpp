// A deck's counts and depths, and the lists of what may need mending.
#pragma once

#include <cstdint>
#include <string>

#include "formats/strict.hpp"
#include "ui/tree/dialogs.hpp"

namespace twenty {

class HealthView {
public:
    /// `decks` takes a rebuilt tree, and `faults` are those of the deck's file, or null. Both must
    /// outlive the view.
    HealthView(DeckList& decks, const StrictFaults* faults) : decks_(decks), faults_(faults) {}

    /// Returns the dialog that the player asked for, if any.
    TreeDialogPtr draw(Ui& ui, TreeTab& tab, Rect area);

private:
    enum class Page : std::uint8_t { Overview, Repeated, Places, AskedTwice, Unmarked, Strict };

    TreeDialogPtr drawOverview(Ui& ui, TreeTab& tab, Rect area);
    TreeDialogPtr drawMendButtons(Ui& ui, TreeTab& tab, Rect row);
    void drawList(Ui& ui, TreeTab& tab, Rect area);
    void drawFaults(Ui& ui, Rect area) const;
    void drawRepeatedRow(Ui& ui, TreeTab& tab, std::size_t index, Rect rect);
    const std::vector<NodeId>& nodesListed(TreeTab& tab);
    void turnTo(Ui& ui, Page page);

    DeckList& decks_;
    const StrictFaults* faults_;
    Page page_ = Page::Overview;
    std::string thing_; // Whose places are listed.
    std::vector<NodeId> nodes_;
    std::uint64_t nodesRevision_ = 0;
};

} // namespace twenty
