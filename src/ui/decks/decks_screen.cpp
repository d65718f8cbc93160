#include "ui/decks/decks_screen.hpp"

#include <algorithm>
#include <ranges>
#include <string>
#include <vector>

#include "language/phrases.hpp"
#include "ui/decks/deleted_row.hpp"
#include "ui/paint/middle_cut.hpp"

namespace twenty {
namespace {

constexpr float widestPage = 1120;
constexpr float narrowestCard = 310;
constexpr float gap = 14;
constexpr float sectionGap = 28;

// Below this width, buttons go beneath their heading instead of beside it.
constexpr float roomyWidth = 500;

// Cuts the place for two buttons off `area`: at its right if there is room, else at its bottom.
Rect cutButtonPair(Rect& area) {
    if (area.w < roomyWidth)
        return area.cutBottom(touchSize, 12);
    return area.cutRight(310, 16).centred(310, touchSize);
}

} // namespace

void DecksScreen::draw(Ui& ui, Rect area) {
    std::vector<DeckSummary> decks = decks_.summaries();
    for (DeckSummary& deck : decks)
        deck.handedIn = deck.id.empty() ? 0 : inbox_.countFor(deck.id);
    const auto untried = std::ranges::find(decks, "", &DeckSummary::id);
    if (const Removal* removal = decks_.removal())
        drawRemoval(ui, *removal, area);

    Rect page = ui.beginScroll("decks", "Decks", area);
    // The scroll bar takes from the margin first, so that the page stays in line with the header.
    const float margin = std::max(3.F, (area.w - widestPage) / 2);
    page = {page.x + margin, page.y + 8, std::min(area.w - 2 * margin, page.w - margin - 3),
            page.h};
    drawHeading(ui, page);
    drawCards(ui, {decks.begin(), untried}, page);
    if (untried != decks.end()) {
        ui.heading("More games", page, 20);
        page.cutTop(4);
        drawCards(ui, {untried, decks.end()}, page);
    }
    drawRecentlyDeleted(ui, page);
    drawBackups(ui, page);
    ui.endScroll(page.y + 16);
    dialogs_.draw(ui);
    merge_.draw(ui);
    list_.draw(ui);
}

void DecksScreen::showMerge() {
    dialogs_.show(DeckDialogs::Kind::None);
    list_.close();
    merge_.show();
}

void DecksScreen::drawHeading(Ui& ui, Rect& page) {
    const bool isOneRow = page.w >= 900;
    const bool isNarrow = page.w < 640;
    Rect bar = page.cutTop(isNarrow ? 90 : touchSize, isOneRow ? 18 : 10);
    const Rect merge = isOneRow ? bar.cutRight(240, 10) : page.cutTop(touchSize, 18);
    const Rect buttons = isNarrow ? bar.cutBottom(touchSize, 12) : bar.cutRight(460, 16);
    bar = bar.centred(bar.w, 34);
    ui.heading("Your decks", bar, 26);
    const auto adds = [&](int column, std::string_view label, Icon icon) {
        const bool isTight = buttons.w < 440;
        return ui.button(label, label, buttons.column(column, 3, isTight ? 6 : 10),
                         {.look = column == 0 ? Look::Solid : Look::Outline,
                          .icon = isTight ? Icon::None : icon,
                          .textSize = isTight ? 15.F : 16.F,
                          .home = column == 0});
    };
    if (adds(0, "New deck", Icon::Plus))
        dialogs_.show(DeckDialogs::Kind::New);
    if (adds(1, "From a list", Icon::Check))
        ui.later([this] { list_.show(); });
    if (adds(2, "Paste text", Icon::Copy))
        dialogs_.show(DeckDialogs::Kind::Paste);
    const std::string label = filledIn("Merge into $1", {inQuotes(open_.deck()->info().title, 40)});
    if (ui.button("merge", label, merge, {.icon = Icon::Branch}))
        ui.later([this] { merge_.show(); });
}

void DecksScreen::drawCards(Ui& ui, std::span<const DeckSummary> decks, Rect& page) {
    const int columns = std::max(1, static_cast<int>((page.w + gap) / (narrowestCard + gap)));
    const std::string openId = open_.id();
    const std::uint64_t now = host_.now();
    const float width = page.column(0, columns, gap).w;
    Rect row;
    for (std::size_t index = 0; index < decks.size(); ++index) {
        const DeckSummary& deck = decks[index];
        const int column = static_cast<int>(index) % columns;
        if (column == 0) {
            float height = 0;
            for (const DeckSummary& inRow : decks.subspan(index) | std::views::take(columns))
                height = std::max(height, deckCardHeight(ui, inRow, width));
            row = page.cutTop(height, gap);
        }
        const bool isOpen = !deck.id.empty() && deck.id == openId;
        const DeckAction action =
            drawDeckCard(ui, deck, row.column(column, columns, gap), isOpen, now);
        if (action != DeckAction::None)
            ui.later([this, action, chosen = deck] { perform(action, chosen); });
        if (action == DeckAction::Remove)
            ui.focus("undo removal");
    }
    page.cutTop(sectionGap - gap);
}

void DecksScreen::drawRecentlyDeleted(Ui& ui, Rect& page) {
    const std::vector<DeckSummary> decks = decks_.recentlyDeleted();
    if (decks.empty())
        return;
    ui.heading("Recently deleted", page, 20);
    ui.paragraph(filledIn("Deleted and reset decks are kept for $1, unless storage is full.",
                          {counted(daysInBin, "day")}),
                 page, {ui.colors().muted, 15});
    const std::uint64_t now = host_.now();
    for (const DeckSummary& deck : decks)
        if (const DeckAction action = drawDeletedRow(ui, deck, page, now);
            action != DeckAction::None)
            ui.later([this, action, chosen = deck] { perform(action, chosen); });
    page.cutTop(sectionGap - 8);
}

void DecksScreen::drawBackups(Ui& ui, Rect& page) {
    std::string words =
        alerts_.storageIsKept()
            ? "Your decks live in this browser, which has promised to keep them. A backup holds "
              "them all in one file, to restore here or in another browser."
            : "Your decks live in this browser, which may clear them when it needs room or after "
              "a long absence. A downloaded file is the only safe copy.";
    if (ui.viewport().installsApart)
        words += " Added to the Home Screen or the Dock, the game starts without them: back up, "
                 "install, then restore.";
    const TextStyle style{ui.colors().muted, 15};
    constexpr float padding = 18;

    Rect trial = page.inset(padding);
    const float fullHeight = trial.h;
    cutButtonPair(trial);
    const float height = 34 + ui.paint().textHeight(words, trial.w, style) + fullHeight - trial.h;
    const Rect box = page.cutTop(height + 2 * padding);
    ui.paint().fill(box, ui.colors().sunken, cardRadius);

    Rect inside = box.inset(padding);
    const Rect buttons = cutButtonPair(inside);
    ui.heading("Keep them safe", inside, 20);
    ui.paragraph(words, inside, style);
    if (ui.button("back up", "Back up", buttons.column(0, 2, 10), {.icon = Icon::Download}))
        backups_.saveAll();
    if (ui.button("restore", "Restore", buttons.column(1, 2, 10), {.icon = Icon::Upload}))
        ui.stage().pickFile();
}

void DecksScreen::drawRemoval(Ui& ui, const Removal& removal, Rect& area) {
    const Rect bar = area.cutBottom(66, 4).inset(4, 3).centred(520, 60);
    ui.paint().fill(bar, ui.colors().accent.soft, cardRadius - 4);
    Rect inside = bar.inset(8);
    const Rect close = inside.cutRight(touchSize, 2);
    const Rect undo = inside.cutRight(84, 8);
    inside.cutLeft(8);

    const char* pattern = alerts_.storageIsFull() ? "Erasing $1 to make room"
                          : removal.wasReset      ? "Reset $1"
                                                  : "Deleted $1";
    const TextStyle style{.color = ui.colors().ink, .size = 15, .weight = Weight::Bold};
    const std::string words = filledIn(pattern, {inQuotes(removal.title)});
    const std::string shown = cutInMiddle(ui.viewport(), words, [&](std::string_view text) {
        return ui.paint().textHeight(text, inside.w, style) < 2.5F * style.lineHeight();
    });
    ui.paint().text(shown, inside.centred(inside.w, ui.paint().textHeight(shown, inside.w, style)),
                    style);
    ui.describe(words, inside, "live", "removed");
    if (ui.button("undo removal", "Undo", undo, {.look = Look::Solid}))
        ui.later([this] { decks_.undoRemoval(); });
    if (ui.button("confirm removal", removal.wasReset ? "Keep it reset" : "Keep it deleted", close,
                  {.look = Look::Ghost, .icon = Icon::Close, .iconOnly = true}))
        ui.later([this] { decks_.forgetRemovals(); });
}

void DecksScreen::perform(DeckAction action, const DeckSummary& deck) {
    switch (action) {
    case DeckAction::Open:
        // Opening the open deck again would start its round afresh.
        wantsToPlay_ = deck.id == open_.id();
        if (wantsToPlay_)
            return;
        return deck.id.empty() ? decks_.openShipped(*deck.shipped) : decks_.open(deck.id);
    case DeckAction::Rename:
        return dialogs_.show(DeckDialogs::Kind::Rename, deck);
    case DeckAction::Duplicate:
        return decks_.duplicate(deck.id);
    case DeckAction::SaveAs:
        return dialogs_.show(DeckDialogs::Kind::SaveAs, deck);
    case DeckAction::Share:
        return dialogs_.show(DeckDialogs::Kind::Share, deck);
    case DeckAction::HandIn:
        return dialogs_.show(DeckDialogs::Kind::Lessons, deck);
    case DeckAction::MergeHandedIn:
        return inbox_.show(deck.id);
    case DeckAction::Remove:
        return decks_.remove(deck.id);
    case DeckAction::SaveRecords:
        return backups_.saveRecords(deck.id);
    case DeckAction::Rescue:
        return decks_.rescue(deck.id);
    case DeckAction::BringBack:
        return decks_.bringBack(deck.id);
    case DeckAction::Erase:
        return dialogs_.show(DeckDialogs::Kind::Erase, deck);
    case DeckAction::None:
        return;
    }
}

} // namespace twenty
