#include "ui/decks/deck_card.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr float margin = 6;
constexpr float faceHeight = 88;
constexpr float toolsHeight = 58;
constexpr float badgeSize = 56;
constexpr float titleLineHeight = 26;

struct TitleLayout {
    TextStyle style;
    float width = 0;
    float height = 0;
};

TitleLayout layOutTitle(Ui& ui, const std::string& title, float cardWidth) {
    // All but the margins, the badge and the arrow.
    const float width = cardWidth - 2 * (margin + 12) - (badgeSize + 14) - 20;
    TextStyle style{ui.colors().ink, 19, Weight::Bold};
    if (ui.paint().textWidth(title, style) > width)
        style.size = 16;
    return {style, width, std::max(titleLineHeight, ui.paint().textHeight(title, width, style))};
}

// A deck keeps its colour from one visit to the next.
const Hue& hueOf(const DeckSummary& deck, const Palette& colors) {
    if (deck.condition != Condition::Sound)
        return colors.no;
    std::size_t number = 0;
    for (const char letter : deck.id)
        number += static_cast<unsigned char>(letter);
    if (deck.shipped)
        number = static_cast<std::size_t>(*deck.shipped);
    const std::array hues = {&colors.accent, &colors.yes, &colors.gold};
    return *hues[number % hues.size()];
}

// A larger deck has a fuller tree.
void paintTree(Painter& paint, Point centre, Color color, bool large) {
    const auto branch = [&](Point from, Point to) {
        paint.line(centre + from, centre + to, color, 2.2F);
        paint.circle(centre + to, 3.6F, color);
    };
    const Point root{0, large ? -12.F : -8.F};
    paint.circle(centre + root, 4.4F, color);
    for (const float side : {-1.F, 1.F}) {
        const Point child{side * 10, large ? 0.F : 8.F};
        branch(root, child);
        if (large) {
            branch(child, child + Point{-5, 12});
            branch(child, child + Point{5, 12});
        }
    }
}

void paintBadge(Ui& ui, const DeckSummary& deck, Rect rect) {
    const Hue& hue = hueOf(deck, ui.colors());
    const TextStyle letters{hue.ink, 17, Weight::Bold, Align::Centre};
    ui.paint().fill(rect, hue.soft, 16);
    if (deck.condition != Condition::Sound)
        ui.paint().label("!", rect, {hue.ink, 28, Weight::Bold, Align::Centre});
    else if (!deck.kind->hasQuestions)
        ui.paint().label("A–Z", rect, letters);
    else
        paintTree(ui.paint(), rect.centre(), hue.ink,
                  deck.size > 50 || deck.shipped == Shipped::Anything);
}

TextStyle styleOfPlayingMark(const Palette& colors) {
    return {colors.accent.on, 12, Weight::Bold, Align::Centre};
}

void paintPlayingMark(Ui& ui, Rect pill) {
    ui.paint().fill(pill, ui.colors().accent.solid, 11);
    ui.paint().label("Playing", pill, styleOfPlayingMark(ui.colors()));
}

std::string detailsOf(const DeckSummary& deck, std::uint64_t now) {
    if (deck.id.empty())
        return std::string(shippedDecks.at(static_cast<std::size_t>(*deck.shipped)).howItPlays);
    if (deck.condition == Condition::Newer)
        return "Stored by a newer version of the game, and left as it is.";
    if (deck.condition == Condition::Damaged)
        return "Damaged, and left as it is.";
    return sizeInWords(deck) + "\n" + ageInWords(deck, now);
}

bool drawFace(Ui& ui, const DeckSummary& deck, const TitleLayout& layout, Rect face, bool isOpen,
              std::uint64_t now) {
    const bool sound = deck.condition == Condition::Sound;
    const bool opened = sound && ui.row("open", "Open " + deck.title, face,
                                        {.radius = cardRadius - margin, .current = isOpen});

    face = face.inset(12, 11);
    paintBadge(ui, deck, face.cutLeft(badgeSize, 14).centred(badgeSize, badgeSize));
    if (sound && !isOpen)
        drawIcon(ui.paint(), Icon::Right, face.cutRight(16, 4).centre(), ui.colors().muted, 20);
    Rect title = face.cutTop(layout.height, 2);
    const float markWidth = ui.paint().textWidth("Playing", styleOfPlayingMark(ui.colors())) + 18;
    const bool markFitsBeside =
        ui.paint().textWidth(deck.title, layout.style) * ui.viewport().textScale <=
        title.w - markWidth - 8;
    Rect markLine = markFitsBeside ? title : Rect{face.x, face.y, face.w, 20};
    if (isOpen)
        paintPlayingMark(ui, markLine.cutRight(markWidth).centred(markWidth, 22));
    // Enlarged or translated details would run under the mark.
    if (isOpen && !markFitsBeside &&
        (ui.viewport().textScale > 1 || ui.viewport().translations > 0))
        face.cutRight(markWidth);
    ui.text(deck.title, title.cutLeft(layout.width), layout.style);
    ui.text(detailsOf(deck, now), face, {.color = ui.colors().muted, .size = 14, .maxLines = 2});
    return opened;
}

DeckAction drawTools(Ui& ui, const DeckSummary& deck, Rect strip) {
    struct Tool {
        DeckAction action;
        Icon icon;
        std::string_view label;
    };
    const std::array<Tool, 5> tools = {{
        {DeckAction::Rename, Icon::Pencil, "Rename"},
        {DeckAction::Duplicate, Icon::Copy, "Duplicate"},
        {DeckAction::SaveAs, Icon::Download, "Save"},
        {DeckAction::Share, Icon::Link, "Share"},
        deck.resets ? Tool{DeckAction::Remove, Icon::Restart, "Reset"}
                    : Tool{DeckAction::Remove, Icon::Trash, "Delete"},
    }};
    DeckAction chosen = DeckAction::None;
    int column = 0;
    for (const auto& [action, icon, label] : tools) {
        Rect cell = strip.column(column++, tools.size(), 0);
        const std::string name = std::string(label) + " " + deck.title;
        if (ui.row(label, name, cell, {.radius = cardRadius - margin}))
            chosen = action;
        cell = cell.inset(0, 6);
        drawIcon(ui.paint(), icon, cell.cutTop(22, 1).centre(), ui.colors().ink, 19);
        ui.paint().label(
            label, cell,
            {ui.colors().muted, strip.w < 300 ? 11.F : 12.F, Weight::Bold, Align::Centre});
    }
    return chosen;
}

float classRowHeight(const DeckSummary& deck) {
    const bool has = deck.condition == Condition::Sound && (deck.edited || deck.handedIn > 0);
    return has ? touchSize + 4 : 0;
}

DeckAction drawClassRow(Ui& ui, const DeckSummary& deck, Rect row) {
    const bool waits = deck.handedIn > 0;
    const std::string label =
        waits ? filledIn("Merge $1", {counted(deck.handedIn, "hand-in")}) : "Hand in";
    const std::string name = filledIn(waits ? "$1 into $2" : "$1 $2", {label, deck.title});
    if (!ui.button("class", label, row.inset(4, 2),
                   {.look = waits ? Look::Solid : Look::Soft,
                    .icon = waits ? Icon::Branch : Icon::Up,
                    .name = name,
                    .textSize = 15}))
        return DeckAction::None;
    return waits ? DeckAction::MergeHandedIn : DeckAction::HandIn;
}

DeckAction drawRepairTools(Ui& ui, const DeckSummary& deck, Rect strip) {
    const bool damaged = deck.condition == Condition::Damaged;
    const auto tool = [&](int column, const std::string& label, const std::string& name) {
        return ui.button(label, label, strip.column(column, damaged ? 3 : 1, 0),
                         {.look = Look::Ghost, .name = name, .textSize = 14});
    };
    const bool save = tool(0, "Save data", "Save data of " + deck.title);
    const bool rescue = damaged && tool(1, "Rescue", "Rescue " + deck.title);
    const bool remove = damaged && tool(2, "Delete", "Delete " + deck.title);
    return save     ? DeckAction::SaveRecords
           : rescue ? DeckAction::Rescue
           : remove ? DeckAction::Remove
                    : DeckAction::None;
}

} // namespace

float deckCardHeight(Ui& ui, const DeckSummary& deck, float width) {
    const float moreLines = layOutTitle(ui, deck.title, width).height - titleLineHeight;
    const float largerDetails = (ui.viewport().textScale - 1) * titleLineHeight;
    return 2 * margin + faceHeight + moreLines + largerDetails + classRowHeight(deck) +
           (deck.id.empty() ? 0 : toolsHeight);
}

DeckAction drawDeckCard(Ui& ui, const DeckSummary& deck, Rect rect, bool isOpen,
                        std::uint64_t now) {
    ui.card(rect);
    if (isOpen)
        ui.paint().outline(rect, ui.colors().accent.solid, cardRadius, 2.5F);

    ui.beginGroup(deck.id.empty() ? deck.title : deck.id, "group", deck.title, rect);
    Rect inside = rect.inset(margin);
    Rect face = inside.cutTop(inside.h - (deck.id.empty() ? 0 : toolsHeight), 6);
    const Rect classRow = face.cutBottom(classRowHeight(deck));
    const bool opened = drawFace(ui, deck, layOutTitle(ui, deck.title, rect.w), face, isOpen, now);
    const DeckAction forClass =
        classRow.h > 0 ? drawClassRow(ui, deck, classRow) : DeckAction::None;
    DeckAction action = DeckAction::None;
    if (!deck.id.empty()) {
        ui.paint().line({inside.x + 12, inside.y - 3}, {inside.right() - 12, inside.y - 3},
                        ui.colors().line);
        action = deck.condition == Condition::Sound ? drawTools(ui, deck, inside)
                                                    : drawRepairTools(ui, deck, inside);
    }
    ui.endGroup();
    return opened ? DeckAction::Open : action == DeckAction::None ? forClass : action;
}

} // namespace twenty
