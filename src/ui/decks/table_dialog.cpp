#include "ui/decks/table_dialog.hpp"

#include <algorithm>
#include <cmath>

#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr float dialogWidth = 520;
constexpr float buttonHeight = 48;
constexpr float gap = 14;

void drawCaption(Ui& ui, std::string_view words, Rect& body) {
    ui.paragraph(words, body, {ui.colors().ink, 16, Weight::Bold}, 4);
}

} // namespace

void TableDialog::draw(Ui& ui) {
    const TablePreview& preview = *importer_.tablePreview();
    const DialogView view =
        ui.beginDialog("table", filledIn("Check $1", {preview.fileName}), dialogWidth, height_);
    Rect area = view.body;
    const bool canAdd = !preview.parts.empty();
    const Rect foot = canAdd ? area.cutBottom(buttonHeight, 8) : Rect{};
    // The inset leaves room for the focus ring.
    Rect body = ui.beginScroll("body", "Details", area.inset(-4, 0)).inset(4);
    const float top = body.y;
    if (preview.choices.size() > 1 || (!canAdd && !preview.mark))
        drawChoices(ui, preview, body);
    if (preview.mark)
        drawMark(ui, *preview.mark, body);
    if (!preview.fault.empty()) {
        const Rect box{body.x, body.y, body.w, 1};
        ui.paint().text(preview.fault, body, {ui.colors().no.ink, 15});
        body.cutTop(ui.paint().textHeight(preview.fault, body.w, {ui.colors().no.ink, 15}), gap);
        ui.describe(preview.fault, box, "alert", "fault");
    }
    for (const auto& [title, text] : preview.parts) {
        drawCaption(ui, title, body);
        ui.paragraph(text, body, {ui.colors().muted, 15}, gap);
    }
    ui.endScroll(body.y + 4);
    if (canAdd && ui.button("add", "Add deck", foot, {.look = Look::Solid, .home = true}))
        ui.later([this] { importer_.answerTable(true); });
    ui.endDialog();

    // The height is known only once all is laid out.
    const float height = std::ceil(body.y - top) + 8 + (canAdd ? buttonHeight + 8 : 0);
    if (std::abs(height - height_) > 1.5F) {
        height_ = height;
        ui.keepDrawing();
    }
    if (view.dismissed)
        ui.later([this] { importer_.answerTable(false); });
}

void TableDialog::drawChoices(Ui& ui, const TablePreview& preview, Rect& body) {
    drawCaption(ui, "Which column holds the things?", body);
    body.cutTop(4);
    Rect row{};
    for (std::size_t at = 0; at < preview.choices.size(); ++at) {
        const TableColumn& column = preview.choices[at];
        const bool isChosen = column.place == preview.chosen;
        const std::string label =
            shortened(column.heading.empty() ? column.place : column.heading, 28);
        const ButtonOptions options{
            .look = isChosen ? Look::Soft : Look::Outline, .textSize = 15, .pressed = isChosen};
        const float width = std::min(ui.buttonWidth(label, options), body.w);
        if (width > row.w)
            row = body.cutTop(touchSize, 6);
        if (ui.button({"column", at}, label, row.cutLeft(width, 6), options))
            ui.later([this, place = column.place] { importer_.chooseThings(place); });
    }
    body.cutTop(gap - 6);
}

void TableDialog::drawMark(Ui& ui, const MarkUnknown::Example& example, Rect& body) {
    drawCaption(ui, filledIn("What does $1 mean in this table?", {inQuotes(example.mark)}), body);
    ui.paragraph(filledIn("It is the answer to $1 for $2.",
                          {inQuotes(example.question), inQuotes(example.thing)}),
                 body, {ui.colors().muted, 15}, gap);
    const Rect buttons = body.cutTop(buttonHeight);
    for (const bool yes : {true, false})
        if (ui.button({"means", yes ? 0U : 1U}, yes ? "It means yes" : "It means no",
                      buttons.column(yes ? 0 : 1, 2, 10),
                      {.look = Look::Soft, .hue = yes ? &ui.colors().yes : &ui.colors().no}))
            ui.later([this, yes] { importer_.answerMark(yes); });
}

} // namespace twenty
