#include "ui/play/games.hpp"

#include <array>

namespace twenty {
namespace {

struct MenuEntry {
    std::optional<Shipped> deck; // Nothing for a new deck.
    std::string_view badge;
    Hue Palette::* hue;
    std::string_view name;
    std::string_view sentence;
};

constexpr MenuEntry shipped(Shipped deck, std::string_view badge, Hue Palette::* hue) {
    const ShippedDeck& about = shippedDecks.at(static_cast<std::size_t>(deck));
    return {deck, badge, hue, about.title, about.howItPlays};
}

constexpr std::array<MenuEntry, 7> games{{
    shipped(Shipped::Anything, "?", &Palette::accent),
    shipped(Shipped::Classic, "20", &Palette::gold),
    shipped(Shipped::Knowledge, "K", &Palette::yes),
    shipped(Shipped::NQuestions, "N", &Palette::no),
    shipped(Shipped::Animals, "A", &Palette::yes),
    shipped(Shipped::Names, "R", &Palette::gold),
    {std::nullopt, "+", &Palette::accent, "Start from scratch",
     "I know only “computer”. Teach me!"},
}};

bool drawGame(Ui& ui, Rect& flow, const MenuEntry& game, bool open) {
    constexpr float badgeSize = 40;
    constexpr float padding = 8;
    Painter& paint = ui.paint();
    const TextStyle sentence{ui.colors().muted, 14};
    const float textWidth = flow.w - badgeSize - 12 - 2 * padding;
    const float height = 21 + paint.textHeight(game.sentence, textWidth, sentence);
    Rect row = flow.cutTop(height + 2 * padding, 2);
    const std::string name = std::string(game.name) + ". " + std::string(game.sentence);
    const bool chosen = ui.row(game.name, name, row, {.selected = open}).activated;

    row = row.inset(padding);
    const Hue& hue = ui.colors().*game.hue;
    const Rect badge = row.cutLeft(badgeSize, 12).inset(0, (row.h - badgeSize) / 2);
    paint.fill({badge.x, row.centre().y - badgeSize / 2, badgeSize, badgeSize}, hue.solid, 13);
    paint.label(game.badge, badge, {hue.on, 19, Weight::Bold, Align::Centre});
    paint.label(game.name, row.cutTop(21), {ui.colors().ink, 16, Weight::Bold});
    paint.text(game.sentence, row, sentence);
    return chosen;
}

} // namespace

bool drawGames(Ui& ui, Rect area, DeckList& decks, std::optional<Shipped> open) {
    bool chosen = false;
    Rect flow = ui.beginScroll("games", "Games", area);
    for (const MenuEntry& game : games) {
        const bool isOpen = open && game.deck == open;
        if (!drawGame(ui, flow, game, isOpen))
            continue;
        chosen = true;
        ui.later([&decks, &game] {
            if (game.deck)
                decks.openShipped(*game.deck);
            else
                decks.create(Deck({.title = "My deck"}));
        });
    }
    if (ui.button("licences", "Licences and credits", flow.cutTop(touchSize),
                  {.look = Look::Ghost, .hue = &ui.colors().accent, .textSize = 14}))
        ui.stage().showLicences();
    ui.endScroll(flow.y);
    return chosen;
}

} // namespace twenty
