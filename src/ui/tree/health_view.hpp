// A deck's counts and depths, and the lists of what may need mending.
#pragma once

#include <cstdint>
#include <string>

#include "ui/tree/dialogs.hpp"

namespace twenty {

class HealthView {
public:
    /// Returns the dialog that the player asked for, if any.
    TreeDialogPtr draw(Ui& ui, Workbench& bench, Rect area);

private:
    enum class Page : std::uint8_t { Overview, Repeated, Places, AskedTwice, Unmarked };

    TreeDialogPtr drawOverview(Ui& ui, Workbench& bench, Rect area);
    void drawList(Ui& ui, Workbench& bench, Rect area);
    void drawRepeatedRow(Ui& ui, Workbench& bench, std::size_t index, Rect rect);
    const std::vector<NodeId>& nodesListed(Workbench& bench);
    void turnTo(Ui& ui, Page page);

    Page page_ = Page::Overview;
    std::string thing_; // Whose places are listed.
    std::vector<NodeId> nodes_;
    std::uint64_t nodesRevision_ = 0;
};

} // namespace twenty
