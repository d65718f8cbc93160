#include "ui/play/games.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "language/phrases.hpp"
#include "ui/play/topic_buttons.hpp"

namespace twenty {
namespace {

void drawSection(Ui& ui, Rect& flow, std::string_view title) {
    const Rect row = flow.cutTop(34, 2).inset(8, 0).moved(0, 5);
    ui.describe(title, row, "text", title);
    ui.paint().label(title, row, {ui.colors().muted, 14, Weight::Bold});
}

std::string todayInWords(const DailyThing& daily) {
    const std::string days = counted(daily.streak(), "day");
    if (daily.isFinished(daily.today()))
        return filledIn("Done! A new one comes tomorrow. Streak: $1.", {days});
    if (daily.streak() > 0)
        return filledIn("Find it, and add to your streak of $1.", {days});
    return "One a day, the same for everyone. Can you find it?";
}

} // namespace

struct GamesMenu::Entry {
    std::string_view badge;
    Hue Palette::* hue;
    std::string_view name;
    std::string_view sentence;
    bool isOpen = false;
    std::optional<bool> expanded = {}; // Of one that folds others away.
};

bool GamesMenu::drawEntry(Ui& ui, Rect& flow, WidgetKey key, const Entry& game) {
    constexpr float badgeSize = 44;
    constexpr float padding = 8;
    Painter& paint = ui.paint();
    const TextStyle sentence{ui.colors().muted, 14};
    const float textWidth = flow.w - badgeSize - 12 - 2 * padding - (game.expanded ? 24 : 0);
    const float height = 21 + paint.textHeight(game.sentence, textWidth, sentence);
    Rect row = flow.cutTop(std::max(height, badgeSize) + 2 * padding, 2);
    const std::string name = filledIn("$1. $2", {game.name, game.sentence});
    const bool chosen =
        ui.row(key, name, row, {.selected = game.isOpen, .expanded = game.expanded}).activated;
    if (chosen && !game.expanded)
        choice_ = Choice::Game;

    row = row.inset(padding);
    if (game.expanded)
        drawIcon(paint, *game.expanded ? Icon::Up : Icon::Down, row.cutRight(24).centre(),
                 ui.colors().muted);
    const Hue& hue = ui.colors().*game.hue;
    const Rect badge = row.cutLeft(badgeSize, 12).centred(badgeSize, badgeSize);
    paint.fill(badge, hue.soft, 13);
    paint.label(game.badge, badge, {hue.ink, 22, Weight::Bold, Align::Centre});
    row = row.centred(row.w, height);
    paint.label(game.name, row.cutTop(21), {ui.colors().ink, 16, Weight::Bold});
    paint.text(game.sentence, row, sentence);
    return chosen;
}

void GamesMenu::openAnything(const Wish& wish) {
    const bool isDay = wish.mode && isDaily(*wish.mode);
    const auto open = [this, wish = wish, isDay, opening = open_.opening()] {
        if (opening != open_.opening() || (isDay && !daily_.deck()))
            return;
        session_.wishFor(wish);
        decks_.openShipped(Shipped::Anything);
    };
    isDay ? daily_.load(open) : open();
}

void GamesMenu::drawWaysToPlay(Ui& ui, Rect& flow) {
    const Mode playing = playerAsks(session_.mode()) ? session_.mode() : Mode::Smart;
    const auto way = [&](Mode mode, Entry game) {
        game.isOpen = open_.shipped() == Shipped::Anything && playing == mode;
        if (drawEntry(ui, flow, game.name, game))
            ui.later([this, mode] { openAnything({mode}); });
    };
    way(Mode::Smart,
        {"🔮", &Palette::accent, "I guess", "Think of anything, and I ask the questions."});
    way(Mode::Asking, {"🔍", &Palette::yes, modeTitle(Mode::Asking),
                       "I think of something, and you ask the questions."});
    way(Mode::Today, {"🎁", &Palette::gold, modeTitle(Mode::Today), todayInWords(daily_)});
    if (sharing_.hasAddress() &&
        drawEntry(ui, flow, "mine",
                  {"💌", &Palette::no, "Guess my thing", "Pick a thing for a friend to find."}))
        choice_ = Choice::MyThing;
}

void GamesMenu::drawTopics(Ui& ui, Rect& flow) {
    drawSection(ui, flow, "Topics");
    std::optional<std::string_view> playing;
    if (open_.shipped() == Shipped::Anything && !isDaily(session_.mode()))
        playing = session_.topic() != nullptr ? session_.topic()->id : "";
    if (auto chosen = drawTopicTiles(ui, flow, playing)) {
        choice_ = Choice::Game;
        ui.later([this, chosen] { openAnything({.topic = chosen}); });
    }
}

void GamesMenu::drawModes(Ui& ui, Rect rect) {
    const std::vector<Mode> modes = modesFor(*open_.deck());
    std::vector<std::string_view> titles(modes.size());
    std::ranges::transform(modes, titles.begin(), modeTitle);
    std::size_t chosen = std::ranges::find(modes, session_.mode()) - modes.begin();
    if (modes.size() > 1 && ui.segmented("mode", "Mode", titles, chosen, rect))
        ui.later([this, mode = modes[chosen]] { session_.setMode(mode); });
}

// Any other deck has this switch beside its game.
void GamesMenu::drawHowItGuesses(Ui& ui, Rect& flow) {
    if (open_.shipped() != Shipped::Anything || playerAsks(session_.mode()))
        return;
    drawSection(ui, flow, "How I guess");
    drawModes(ui, flow.cutTop(touchSize, 6).inset(8, 0));
    Rect words = flow.inset(8, 0);
    ui.paragraph("Classic follows one path of yes and no. Smart forgives a slip.", words,
                 {ui.colors().muted, 14}, 0);
    flow.cutTop(words.y - flow.y);
}

void GamesMenu::drawOwnDecks(Ui& ui, Rect& flow) {
    drawSection(ui, flow, "Your decks");
    for (const DeckSummary& deck : decks_.summaries()) {
        // A shipped deck's only copy is listed under its game.
        if (deck.id.empty() || deck.resets || deck.condition != Condition::Sound)
            continue;
        const bool isOpen = deck.id == open_.id();
        const bool isAsked = isOpen && playerAsks(session_.mode());
        if (drawEntry(ui, flow, {deck.id, 0},
                      {"📒", &Palette::accent, deck.title, sizeInWords(deck), isOpen && !isAsked}))
            ui.later([this, isAsked, id = deck.id] {
                isAsked ? session_.setMode(Mode::Smart) : decks_.open(id);
            });
        if (isOpen && session_.offers(Mode::Asking) &&
            drawEntry(ui, flow, {deck.id, 1},
                      {"🔍", &Palette::yes, filledIn("$1: you guess", {deck.title}),
                       "I think of something from this deck.", isAsked}))
            ui.later([this] { session_.setMode(Mode::Asking); });
    }
    if (drawEntry(ui, flow, "new",
                  {"🌱", &Palette::yes, "Start from scratch", "I know only “computer”. Teach me!"}))
        ui.later([this] { decks_.create(Deck({.title = "My deck"})); });
}

void GamesMenu::drawClassics(Ui& ui, Rect& flow) {
    // In the order of Shipped, after Anything.
    static constexpr std::array badges{"20", "📚", "🔢", "🦓", "👑"};
    const bool isOpen = open_.shipped().value_or(Shipped::Anything) != Shipped::Anything;
    flow.cutTop(8);
    if (drawEntry(ui, flow, "classics",
                  {"📼", &Palette::gold, "The classic games", "Five small ones, easy to teach.",
                   isOpen && !showsClassics_, showsClassics_}))
        ui.later([this] { showsClassics_ = !showsClassics_; });
    for (std::size_t index = 0; showsClassics_ && index < badges.size(); ++index) {
        const ShippedDeck& game = shippedDecks.at(index + 1);
        if (drawEntry(ui, flow, game.title,
                      {badges.at(index), &Palette::gold, game.title, game.howItPlays,
                       open_.shipped() == game.deck}))
            ui.later([this, &game] { decks_.openShipped(game.deck); });
    }
}

GamesMenu::Choice GamesMenu::draw(Ui& ui, Rect area) {
    Rect flow = ui.beginScroll("games", "Games", area);
    drawWaysToPlay(ui, flow);
    drawTopics(ui, flow);
    drawHowItGuesses(ui, flow);
    drawOwnDecks(ui, flow);
    drawClassics(ui, flow);
    const ButtonOptions link{.look = Look::Ghost, .hue = &ui.colors().accent, .textSize = 14};
    Rect row = flow.cutTop(touchSize);
    if (ui.button("help", "Help", row.cutLeft(row.w * 0.35F), link))
        choice_ = Choice::Help;
    if (ui.button("licences", "Licences and credits", row, link))
        ui.stage().showLicences();
    ui.endScroll(flow.y);
    return std::exchange(choice_, Choice::None);
}

} // namespace twenty
