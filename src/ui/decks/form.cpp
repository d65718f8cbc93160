#include "ui/decks/form.hpp"

namespace twenty {

TextStyle hintStyle(const Ui& ui) {
    return {ui.colors().muted, 15};
}

void drawCaption(Ui& ui, std::string_view words, Rect& body) {
    ui.paint().label(words, body.cutTop(captionHeight - 4, 4), {ui.colors().ink, 14, Weight::Bold});
}

bool drawMainButton(Ui& ui, std::string_view label, Rect& body, Icon icon) {
    return ui.button("main", label, body.cutTop(fieldHeight), {.look = Look::Solid, .icon = icon});
}

void drawError(Ui& ui, const std::string& words, Rect& body) {
    const TextStyle style{ui.colors().no.ink, 15};
    const Rect box = body.cutTop(ui.paint().textHeight(words, body.w - 24, style) + 20, formGap);
    ui.paint().fill(box, ui.colors().no.soft, controlRadius);
    ui.paint().text(words, box.inset(12, 10), style);
    ui.describe(words, box, "alert", "error");
}

} // namespace twenty
