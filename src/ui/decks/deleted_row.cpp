#include "ui/decks/deleted_row.hpp"

#include <string>

#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr float padding = 12;
constexpr float backWidth = 104;
constexpr float buttonsWidth = backWidth + 4 + touchSize;

} // namespace

DeckAction drawDeletedRow(Ui& ui, const DeckSummary& deck, Rect& page, std::uint64_t now) {
    const TextStyle titleStyle{ui.colors().ink, 16, Weight::Bold};
    const TextStyle detailStyle{ui.colors().muted, 14};
    const std::string details =
        (deck.condition == Condition::Sound ? sizeInWords(deck) : "Damaged") + "\n" +
        deletionInWords(deck, now);
    const float textWidth = page.w - 3 * padding - buttonsWidth;
    const float height = ui.paint().textHeight(deck.title, textWidth, titleStyle) +
                         ui.paint().textHeight(details, textWidth, detailStyle);
    const Rect box = page.cutTop(height + 2 * padding, 8);
    ui.paint().fill(box, ui.colors().sunken, controlRadius);

    ui.beginGroup(deck.id, "group", filledIn("$1, deleted", {deck.title}), box);
    Rect inside = box.inset(padding);
    Rect buttons = inside.cutRight(buttonsWidth, padding).centred(buttonsWidth, touchSize);
    ui.paragraph(deck.title, inside, titleStyle, 0);
    ui.paragraph(details, inside, detailStyle, 0);
    const std::string backName = filledIn("Bring back $1", {deck.title});
    const bool back = ui.button("back", "Bring back", buttons.cutLeft(backWidth, 4),
                                {.name = backName, .textSize = 14});
    const bool erase = ui.button("erase", filledIn("Erase $1", {deck.title}), buttons,
                                 {.look = Look::Ghost, .icon = Icon::Trash, .iconOnly = true});
    ui.endGroup();
    return back ? DeckAction::BringBack : erase ? DeckAction::Erase : DeckAction::None;
}

} // namespace twenty
