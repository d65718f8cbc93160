// The Tree tab: see, search, mend and export what the open deck knows.
#pragma once

#include <memory>

#include "app/library.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class TreeScreen {
public:
    /// `library` must outlive the screen.
    explicit TreeScreen(Library& library);
    ~TreeScreen();

    /// `roundPath` is the replies of the round in progress, as far as they follow the tree.
    void draw(Ui& ui, Rect area, const Path& roundPath);

    /// Draws the tab's dialog, if one is open. Call it after `draw`, and last in the pass.
    void drawDialog(Ui& ui);

private:
    class Page;

    Library* library_;
    std::uint64_t opening_ = 0;
    std::unique_ptr<Page> page_; // Made afresh for each deck that is opened.
};

} // namespace twenty
