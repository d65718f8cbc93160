#include "ui/app_frame.hpp"

#include <array>

#include "language/phrases.hpp"
#include "ui/changed.hpp"
#include "ui/notices.hpp"
#include "ui/paint/middle_cut.hpp"
#include "ui/play/face.hpp"

namespace twenty {
namespace {

constexpr std::array<std::string_view, 3> tabNames{"Play", "Tree", "Decks"};

bool hasRoomForTitle(float headerWidth) {
    return headerWidth >= 860;
}

} // namespace

AppFrame::AppFrame(App& app, std::uint32_t seed)
    : app_(app), session_(app.openDeck, app.rounds, app.scorebook, app.daily, app.asking,
                          app.notices, interface_, seed),
      sharing_(app.host, app.notices), narrator_(app.aloud),
      play_(session_, interface_, app.openDeck, app.decks, app.importer, app.store, app.daily,
            sharing_, narrator_),
      decks_(app.host, app.openDeck, app.decks, app.importer, app.exporter, app.backups, app.alerts,
             app.merger, app.listDeck, app.inbox) {}

bool AppFrame::update() {
    const bool opened = changed(opening_, app_.openDeck.opening());
    if (opened) {
        tree_.reset();
        if (auto wish = sharing_.takeWish(*app_.openDeck.deck()))
            session_.wishFor(std::move(*wish));
    }
    const bool asking =
        changed(askingOrder_, app_.importer.orderQuestion() != nullptr) && askingOrder_;
    if ((opened && app_.openDeck.wasAskedFor()) || asking || app_.importer.tablePreview() ||
        decks_.takeWishToPlay())
        tab_ = Tab::Play;
    if (app_.inbox.takeWish()) {
        tab_ = Tab::Decks;
        decks_.showMerge();
    }
    session_.update();
    play_.update();
    return app_.openDeck.deck() != nullptr;
}

void AppFrame::draw(Ui& ui) {
    const Rect screen = ui.screen();
    const bool spacious = screen.w >= 600 && screen.h >= 520;
    Rect area = spacious ? screen.inset(24, 16) : screen.inset(8, 8);
    // An on-screen keyboard can leave room for nothing but the prompt and its field.
    const bool typing = tab_ == Tab::Play ? play_.scene().typed : ui.viewport().keyboard;
    if (!typing || screen.h >= 300)
        drawHeader(ui, area);
    ui.beginGroup("main", "main", "", area);
    if (!typing || screen.h >= (screen.w < 500 ? 440 : 300))
        drawNotices(ui, area, app_.notices);
    ui.beginGroup("panel", "tabpanel", tabNames.at(static_cast<std::size_t>(tab_)), area);
    if (spacious)
        area.cutBottom(6);
    drawTab(ui, area);
    ui.endGroup();
    ui.endGroup();
    if (tab_ == Tab::Tree)
        tree_->drawDialog(ui);
    if (!app_.importer.tablePreview())
        play_.drawDialogs(ui);
    else if (tab_ == Tab::Play)
        table_.draw(ui);
}

void AppFrame::drawTab(Ui& ui, Rect area) {
    if (tab_ == Tab::Play) {
        play_.draw(ui, area, !hasRoomForTitle(area.w));
        return;
    }
    ui.status(play_.scene().prompt, {area.x, area.y, 1, 1}, true);
    if (tab_ == Tab::Decks)
        decks_.draw(ui, area);
    if (tab_ == Tab::Tree && !tree_)
        tree_.emplace(app_.openDeck, app_.decks, app_.exporter, app_.store,
                      app_.importer.strictFaultsOf(app_.openDeck.id()), area);
    if (tab_ == Tab::Tree)
        tree_->draw(ui, area, session_.path());
}

void AppFrame::drawHeader(Ui& ui, Rect& area) {
    const float gap = ui.screen().h >= 520 && area.w >= 552 ? 16 : 8;
    const bool oneRow = area.w >= 552;
    const bool secondRow = !oneRow && tab_ == Tab::Play && area.h >= 400;
    Rect rows = area.cutTop(secondRow ? 2 * touchSize + 4 : touchSize, gap);
    ui.beginGroup("header", "banner", "", rows);
    Rect row = rows.cutTop(touchSize, 4);

    const bool titled = hasRoomForTitle(row.w);
    const bool labelled = row.w >= 1060;
    const Rect brand = row.cutLeft(titled ? 226 : row.w >= 344 && !oneRow ? 44 : 0);
    ui.describe(gameTitle, {brand.x, brand.y, std::max(brand.w, 1.F), brand.h}, "h1");
    if (brand.w > 0)
        drawLogo(ui.paint(), {brand.x, brand.y - 1, 38, 44}, ui.colors());
    if (titled)
        ui.paint().label(gameTitle, brand.moved(46, 2), {ui.colors().ink, 20, Weight::Bold});

    const Rect files = row.cutRight(labelled ? 252 : 2 * touchSize + 4, 8);
    const Rect help = labelled ? row.cutRight(touchSize, 4) : Rect{};
    drawTabs(ui, row.cutLeft(std::min(row.w, oneRow && !titled ? 192.F : 228.F), 12));
    if (oneRow || secondRow)
        drawDeckAndScore(ui, oneRow ? row.cutRight(std::min(row.w, 424.F)) : rows);
    if (labelled && ui.button("help", "Help", help,
                              {.look = Look::Ghost, .icon = Icon::Help, .iconOnly = true}))
        play_.showHelp();
    drawFileButtons(ui, files, labelled);
    ui.endGroup();
}

void AppFrame::drawTabs(Ui& ui, Rect rect) {
    auto chosen = static_cast<std::size_t>(tab_);
    if (ui.segmented("tabs", "Sections", tabNames, chosen, rect, true))
        ui.later([this, chosen] { tab_ = static_cast<Tab>(chosen); });
}

void AppFrame::drawDeckAndScore(Ui& ui, Rect row) {
    const bool speaks = ui.viewport().canSpeak && tab_ == Tab::Play;
    const Rect speaker = speaks ? row.cutRight(touchSize, 4) : Rect{};
    const Score points = session_.score();
    const bool showsScore = !play_.isWelcoming() || points.player + points.computer > 0;
    const std::string score = scoreInWords(points);
    // Where a large font makes it wrap, the last number stays with its word.
    const std::string shownScore = std::string(score).replace(score.rfind(' '), 1, "\u00A0");
    const ButtonOptions quiet{
        .look = Look::Ghost, .name = score, .textSize = row.w < 300 ? 13.F : 15.F};
    const Rect scoreBox =
        showsScore ? row.cutRight(ui.buttonWidth(shownScore, quiet) - 18, 4) : Rect{};

    const std::string& title = app_.openDeck.deck()->info().title;
    const DeckTopic* topic = tab_ == Tab::Play ? session_.topic() : nullptr;
    const std::string deck(topic != nullptr ? topic->name : title);
    const std::string name =
        filledIn(topic != nullptr ? "$1 in $2: change game" : "$1: change game", {deck, title});
    const ButtonOptions options{
        .look = Look::Soft, .icon = row.w < 125 ? Icon::None : Icon::Grid, .name = name};
    const auto widthFor = [&](std::string_view text) { return ui.buttonWidth(text, options) - 8; };
    const std::string label = cutInMiddle(
        ui.viewport(), deck, [&](std::string_view text) { return widthFor(text) <= row.w; });
    const float width = std::min(row.w, widthFor(label));
    const Rect button = ui.screen().w < 568 ? row.cutLeft(width) : row.cutRight(width);
    if (ui.button("deck", label, button, options))
        play_.showGames();
    if (showsScore && ui.button("score", shownScore, scoreBox, quiet))
        play_.showScore();
    if (speaks)
        narrator_.drawButton(ui, speaker);
}

void AppFrame::drawFileButtons(Ui& ui, Rect row, bool labelled) {
    ButtonOptions options{.icon = Icon::Upload, .iconOnly = !labelled, .textSize = 15};
    if (ui.button("upload", "Upload", row.cutLeft(labelled ? 112 : touchSize, labelled ? 8 : 4),
                  options))
        ui.stage().pickFile();
    options.icon = Icon::Download;
    if (ui.button("download", "Download", row, options))
        app_.exporter.save(*app_.openDeck.deck());
}

} // namespace twenty
