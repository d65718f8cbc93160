#include "ui/play/my_thing.hpp"

#include "knowledge/thing_index.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr float fieldHeight = 48;
constexpr float leastHeightWithWords = 190;

} // namespace

void MyThingForm::clear() {
    typed_.clear();
    thing_.clear();
    offers_.clear();
    wasRefused_ = false;
    sharing_.forget();
}

void MyThingForm::draw(Ui& ui, Rect area, const Deck& shipped) {
    thing_.empty() ? drawChoice(ui, area, shipped) : drawLink(ui, area);
}

void MyThingForm::drawChoice(Ui& ui, Rect area, const Deck& shipped) {
    const TextStyle style{ui.colors().muted, 15};
    if (area.h >= leastHeightWithWords)
        ui.paragraph("Pick a thing that I know. Your friend gets a link, and asks me about it.",
                     area, style);
    const auto [edited, submitted] =
        ui.field("mine", "Your thing", typed_, area.cutTop(fieldHeight, 8),
                 {.placeholder = "Such as a penguin", .autofocus = true});
    wasRefused_ &= !edited;
    offers_.find(ui, shipped, Suggestions::Of::Things, typed_);
    if (submitted) {
        const Facts& facts = shipped.facts();
        const auto named = ThingIndex(facts.things(), facts).sureOf(typed_);
        thing_ = named ? facts.things().text(*named) : "";
        wasRefused_ = !named;
    }
    const Rect row = area.h >= touchSize + 22 ? area.cutBottom(22) : Rect{};
    if (const auto pressed = offers_.draw(ui, area))
        thing_ = *pressed;
    const char* note = !wasRefused_      ? ""
                       : offers_.empty() ? "I don't know that one. Try another!"
                                         : "Pick the one that you mean.";
    ui.paint().label(note, row, {ui.colors().gold.ink, 15});
    ui.describe(note, row, "live", "note");
}

void MyThingForm::drawLink(Ui& ui, Rect area) {
    const bool copied = sharing_.outcome() == Shared::Copied;
    Rect buttons = area.cutBottom(fieldHeight, 8);
    Rect flow = ui.beginScroll("link", "The link", area.inset(-4, 0)).inset(4);
    ui.paragraph(filledIn("Your friend has 20 turns to find $1. The link doesn't show it.",
                          {inQuotes(thing_)}),
                 flow, {ui.colors().ink, 17});
    std::string link = sharing_.linkToThing(thing_);
    ui.field("address", "Link", link, flow.cutTop(fieldHeight, 8));
    if (sharing_.outcome() == Shared::Failed)
        ui.paragraph("This browser wouldn't let me copy that. Copy it from the box.", flow,
                     {ui.colors().no.ink, 15});
    ui.endScroll(flow.y);
    if (ui.button("share", copied ? "Copied!" : "Share", buttons.cutLeft(buttons.w * 0.55F, 8),
                  {.look = Look::Solid, .icon = copied ? Icon::Check : Icon::Share, .home = true}))
        sharing_.shareThing(thing_);
    if (ui.button("another", "Another", buttons, {.name = "Another thing"}))
        clear();
}

} // namespace twenty
