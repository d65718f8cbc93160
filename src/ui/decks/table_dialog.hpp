// Shows how a table was understood, and asks what is in doubt, before it becomes a deck.
#pragma once

#include "app/decks/importer.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class TableDialog {
public:
    explicit TableDialog(Importer& importer) : importer_(importer) {}

    /// Needs a `tablePreview`. Call it last in a pass.
    void draw(Ui& ui);

private:
    // Each draws from the top of `body`, and cuts off what it used.
    void drawChoices(Ui& ui, const TablePreview& preview, Rect& body);
    void drawMark(Ui& ui, const MarkUnknown::Example& example, Rect& body);

    Importer& importer_;
    float height_ = 0;
};

} // namespace twenty
