#include "ui/play/play_screen.hpp"

#include <algorithm>
#include <utility>

#include "game/name_game.hpp"
#include "ui/changed.hpp"
#include "ui/play/asking_scene.hpp"
#include "ui/play/confetti.hpp"
#include "ui/play/help.hpp"
#include "ui/play/talk.hpp"
#include "ui/play/topic_buttons.hpp"
#include "ui/play/trail.hpp"

namespace twenty {
namespace {

constexpr float gap = 12;
constexpr float sidePanelWidth = 370;
constexpr float leastWidthWithTree = 1180;

PlayScreen::Note saveNote(SaveState state, const Palette& colors) {
    switch (state) {
    case SaveState::Saved:
        return {"Saved on this device.", colors.muted};
    case SaveState::Saving:
        return {"Saving…", colors.muted};
    case SaveState::NotSaving:
        break;
    }
    return {"I can't store this. Use Download to keep it.", colors.no.ink};
}

} // namespace

void PlayScreen::update() {
    const Deck* deck = open_.deck();
    if (deck == nullptr)
        return;
    if (changed(shapeRevision_, deck->shapeRevision()))
        lopsided_ = isLopsided(deck->names());
    if (changed(day_, daily_.today()))
        sceneTurn_ = 0;
    if (const OrderQuestion* order = importer_.orderQuestion()) {
        scene_ = sceneOf(*order);
        sceneTurn_ = 0;
        dialog_ = Dialog::None;
    } else if (changed(sceneTurn_, session_.turn())) {
        interface_.prepare(session_.seed(), session_.draft());
        sharing_.forget();
        scene_ = session_.asking() ? sceneOfAsking(session_, daily_)
                                   : sceneOf(open_, session_, interface_);
        if (session_.asking() && interface_.exchanges().empty())
            scene_.prompt = askingGreeting(session_);
        // Anything has a button for it.
        if (isTodayWaiting() && scene_.hint.empty() && open_.shipped() != Shipped::Anything)
            scene_.hint = "Today's thing is waiting in the list of games.";
        scene_.typed |= !session_.result() && interface_.showsField();
        if (!session_.result() && interface_.awaitsMove())
            asking_.prepare(*session_.asking(), session_.seed(), session_.draft());
    }
}

void PlayScreen::showScore() {
    scoreCard_ = {session_.score(), daily_.streak(), session_.taught()};
    dialog_ = Dialog::Scores;
}

void PlayScreen::showMyThing() {
    myThing_.clear();
    daily_.load([this] { dialog_ = daily_.deck() != nullptr ? Dialog::MyThing : Dialog::None; });
}

bool PlayScreen::isWelcoming() const {
    return open_.shipped() == Shipped::Anything && interface_.exchanges().empty() &&
           !session_.asking() && !session_.canUndo() && !importer_.orderQuestion();
}

void PlayScreen::draw(Ui& ui, Rect area, bool showsTitle) {
    if (!scene_.picture.empty() && !ui.stage().canDraw(scene_.picture))
        scene_.picture.clear();
    narrator_.follow(ui, scene_, session_, interface_);
    if (changed(drawnTurn_, sceneTurn_)) {
        changedAt_ = ui.now();
        revealLastAnswer(ui, interface_);
        ui.reveal("words", 0, 0);
    }
    const bool roomy = area.w >= 860 && area.h >= 400 && !importer_.orderQuestion();
    const bool framed = area.w >= 560 && area.h >= 400;
    const bool showsTree = roomy && area.w >= leastWidthWithTree && area.h >= 480 &&
                           TreePanel::suits(*open_.deck(), session_.mode());
    area = area.centred(showsTree ? 1500 : roomy ? 1232 : framed ? 680 : area.w, 760);
    const float sideWidth = std::min(sidePanelWidth, area.w * (showsTree ? 0.25F : 0.36F));
    const Rect side = roomy ? area.cutRight(sideWidth, 20) : Rect{};
    const Rect tree = showsTree ? area.cutRight(sideWidth, 20) : Rect{};
    if (framed)
        ui.card(area);
    area = framed ? area.inset(28, 22) : area.inset(4, 0);
    if (!session_.result() && interface_.awaitsMove() && !importer_.orderQuestion())
        drawAsking(ui, area, !roomy);
    else
        drawStage(ui, area, !roomy, showsTitle);
    if (showsTree)
        treePanel_.draw(ui, tree, *open_.deck(), session_);
    if (roomy)
        drawSidePanel(ui, side);
    if (scene_.confetti)
        drawConfetti(ui, faceCentre_, changedAt_);
}

void PlayScreen::drawAsking(Ui& ui, Rect area, bool withTrail) {
    const auto [move, level, wantsTrail] =
        asking_.draw(ui, area, scene_, session_, interface_, withTrail, changedAt_);
    if (move)
        ui.later([this, given = *move] { session_.reply(given); });
    else
        session_.setDraft(asking_.draft());
    if (level)
        ui.later([this, chosen = *level] { session_.setLevel(chosen); });
    if (wantsTrail) {
        revealLastAnswer(ui, interface_);
        dialog_ = Dialog::Trail;
    }
}

void PlayScreen::drawStage(Ui& ui, Rect area, bool withTrail, bool showsTitle) {
    const Rect room = area;
    const bool sideways = area.h < 330 && area.w >= 500;
    // Under an on-screen keyboard, all gives way to the prompt and its field.
    const bool cramped = area.h < (sideways ? 190 : 300);
    Rect hands = sideways ? area.cutRight(std::max(288.F, area.w * 0.46F), 20) : area;
    const Rect column = hands;
    const float spare = hands.h - controlsHeight(ui.viewport(), room) - touchSize;
    const bool hasFooter = !cramped || (sideways ? spare >= 8 : !scene_.typed && spare >= 80);
    const Rect footer = hasFooter ? hands.cutBottom(touchSize, sideways ? 8 : gap) : Rect{};
    // The gauge, the trail and the room for offers give way, in that order, before a word is cut.
    const Note note = noteNow(ui.colors());
    const float words = leastTalkHeight(ui, area.w, scene_, note.text);
    const float beside = sideways ? hands.h : hands.h - words - gap; // What the words leave.
    float height = controlsHeight(ui.viewport(), room);
    if (scene_.typed && !session_.result())
        height = std::clamp(beside, controlsHeight(ui.viewport(), {}), height);
    const Rect controls = hands.cutBottom(height, sideways ? 8 : gap);
    const bool hasTrail =
        withTrail && !scene_.typed && !session_.asking() &&
        hands.h >= (sideways ? touchSize : std::max(190.F, words + touchSize + 4));
    Rect trail = hasTrail ? hands.cutBottom(touchSize, 4) : Rect{};
    if (!sideways)
        area = {column.x, column.y, column.w, hands.h};

    const float belowGauge = area.h > 320 ? 18 : 8;
    if (area.h >= std::max(140.F, words + gaugeHeight + belowGauge))
        drawGaugeOrTitle(ui, area.cutTop(gaugeHeight, belowGauge), showsTitle);
    // Between the question and Yes, topics would read as replies to it.
    if (hasTrail && !sideways && open_.shipped() == Shipped::Anything &&
        interface_.exchanges().empty()) {
        trail.y = area.y;
        area.y += trail.h + 4;
    }
    faceCentre_ = drawTalk(ui, area, scene_, note.text, note.ink, changedAt_);
    drawControls(ui, controls);
    if (hasFooter)
        drawFooter(ui, footer);
    if (hasTrail)
        drawTrailButton(ui, trail);
}

// Before any answer the gauge has nothing to tell.
void PlayScreen::drawGaugeOrTitle(Ui& ui, Rect row, bool showsTitle) {
    if (showsTitle && isWelcoming())
        ui.paint().label(gameTitle, row, {ui.colors().accent.ink, 26, Weight::Bold, Align::Centre});
    else
        drawGauge(ui, row, scene_.gauge);
}

PlayScreen::Note PlayScreen::noteNow(const Palette& colors) const {
    Note note{scene_.hint, colors.gold.ink};
    const GameResult* result = session_.result();
    if (importer_.orderQuestion()) {
        note.text.clear();
    } else if (result && sharing_.outcome() == Shared::Failed) {
        note = {"This browser wouldn't let me copy that.", colors.no.ink};
    } else if (result && session_.ending()->lesson()) {
        note = saveNote(store_.saveState(), colors);
    } else if (!session_.complaint().empty() && !interface_.draftWasEdited()) {
        note.text = session_.complaint();
    } else if (!result && note.text.empty()) {
        note.text = interface_.hint();
    }
    return note;
}

float PlayScreen::controlsHeight(const Viewport& viewport, Rect room) const {
    return importer_.orderQuestion() || session_.result() ? mainButtonHeight(room)
                                                          : interface_.height(viewport, room);
}

void PlayScreen::drawControls(Ui& ui, Rect area) {
    if (importer_.orderQuestion()) {
        if (const auto yes = yesAndNoButtons(ui, area))
            ui.later([this, yes] { importer_.answerOrder(yes); });
    } else if (session_.result()) {
        ending_.draw(ui, area);
    } else if (auto reply = interface_.draw(ui, area, *open_.deck(), scene_.prompt)) {
        ui.later([this, given = std::move(*reply)] { session_.reply(given); });
    } else if (interface_.draftWasEdited()) {
        session_.setDraft(interface_.draft());
    }
}

void PlayScreen::drawFooter(Ui& ui, Rect row) {
    if (importer_.orderQuestion()) {
        if (ui.button("cancel", "Cancel", row.centred(140, row.h), {.look = Look::Ghost}))
            ui.later([this] { importer_.answerOrder({}); });
        return;
    }
    if (session_.asking())
        return drawAskingFooter(ui, row);
    if (isWelcoming())
        return session_.offers(Mode::Asking) ? ending_.drawSwap(ui, row) : void();
    const bool wide = row.w >= 480;
    const bool isAnything = open_.shipped() == Shipped::Anything;
    const Rect last = row.cutRight(wide                                     ? 190
                                   : isAnything && !interface_.offersSkip() ? 88
                                                                            : 144,
                                   4);
    if (ui.button("undo", "Undo", row.cutLeft(wide && !ui.viewport().touch ? 150 : 88, 4),
                  {.look = wide ? Look::Outline : Look::Ghost,
                   .icon = Icon::Undo,
                   .keys = "U Backspace Control+Z",
                   .keyHint = "U",
                   .disabled = !session_.canUndo(),
                   .repeatable = true}))
        ui.later([this] { undo(); });

    const bool midRound = !session_.result() && !interface_.exchanges().empty();
    if (midRound && interface_.offersSkip()) {
        if (ui.button("skip", "Skip the rest", last, {.keys = "S", .keyHint = "S"}))
            ui.later([this] { session_.reply(Skip{}); });
        return;
    }
    const ButtonOptions restart{.look = Look::Ghost, .textSize = 14};
    if (midRound && ui.button("restart", "Start over",
                              row.centred(ui.buttonWidth("Start over", restart), row.h), restart))
        ui.later([this] { session_.playAgain(); });
    if (!midRound && session_.offers(Mode::Asking))
        ending_.drawSwap(ui, row);

    if (isAnything)
        return drawToday(ui, last);
    games_.drawModes(ui, last);
    if (lopsided_ && ui.button("rebalance", "Rebalance", last,
                               {.look = Look::Soft,
                                .hue = &ui.colors().gold,
                                .name = "Rebalance the list, so that I guess sooner"}))
        ui.later([this] { open_.apply(rebalancing(open_.deck()->names()), "rebalance"); });
}

void PlayScreen::drawAskingFooter(Ui& ui, Rect row) {
    const float size = row.w < 420 ? 14 : 16;
    if (ui.button("dispute", trailTitle(session_), row.column(0, 3, 6),
                  {.look = Look::Soft, .hue = &ui.colors().gold, .textSize = size}))
        dialog_ = Dialog::Trail;
    ending_.drawSwap(ui, row.column(1, 3, 6));
    if (open_.shipped() == Shipped::Anything)
        drawToday(ui, row.column(2, 3, 6));
}

void PlayScreen::drawToday(Ui& ui, Rect slot) {
    if (isTodayWaiting() &&
        ui.button(
            "today", modeTitle(Mode::Today), slot,
            {.look = Look::Soft, .hue = &ui.colors().gold, .textSize = slot.w < 140 ? 14.F : 16.F}))
        ui.later([this] { games_.openAnything({Mode::Today}); });
}

// What was typed comes back in the field, so that a slip can be mended.
void PlayScreen::undo() {
    const std::vector<Exchange> before = interface_.exchanges();
    session_.undo();
    update();
    if (!before.empty() && interface_.showsField()) {
        interface_.setDraft(wordsOf(before.back().reply));
        session_.setDraft(interface_.draft());
    }
}

void PlayScreen::drawTrailButton(Ui& ui, Rect row) {
    if (importer_.orderQuestion())
        return;
    if (interface_.exchanges().empty()) {
        if (auto chosen = drawTopicRow(ui, row, session_))
            ui.later([this, chosen] { session_.setTopic(*chosen); });
    } else if (hasDifferences(session_)) {
        if (ui.button("trail", "See where we differed", row.centred(240, row.h).moved(0, -2),
                      {.look = Look::Soft, .hue = &ui.colors().gold}))
            dialog_ = Dialog::Trail;
    } else {
        if (ui.row("trail", "Answers so far", row)) {
            dialog_ = Dialog::Trail;
            revealLastAnswer(ui, interface_);
        }
        row = row.inset(6, 0);
        drawIcon(ui.paint(), Icon::Up, row.cutRight(20, 6).centre(), ui.colors().muted, 18);
        drawLastAnswer(ui, row, session_, interface_);
    }
}

void PlayScreen::drawSidePanel(Ui& ui, Rect area) {
    const bool fresh = interface_.exchanges().empty();
    ui.card(area);
    area = area.inset(20, 20);
    ui.heading(fresh ? "Games" : session_.asking() ? "My answers" : trailTitle(session_), area, 18);
    if (fresh) {
        drawGames(ui, area.inset(-8, 0));
        return;
    }
    if (session_.asking()) {
        drawAnswers(ui, area, session_, interface_);
        return;
    }
    if (hasDifferences(session_) && trailHeight(session_, interface_) + 150 < area.h) {
        drawDifferences(ui, area.cutTop(trailHeight(session_, interface_), 16), session_);
        ui.heading("Your answers", area, 18);
        drawAnswers(ui, area, session_, interface_);
    } else {
        drawTrail(ui, area);
    }
    if (dialog_ == Dialog::Trail)
        dialog_ = Dialog::None;
}

void PlayScreen::drawTrail(Ui& ui, Rect area) {
    if (hasDifferences(session_))
        drawDifferences(ui, area, session_);
    else
        drawAnswers(ui, area, session_, interface_);
}

// Returns true if a game was chosen.
bool PlayScreen::drawGames(Ui& ui, Rect area) {
    const GamesMenu::Choice choice = games_.draw(ui, area);
    if (choice == GamesMenu::Choice::Help)
        ui.later([this] { showHelp(); });
    if (choice == GamesMenu::Choice::MyThing)
        ui.later([this] { showMyThing(); });
    return choice == GamesMenu::Choice::Game;
}

void PlayScreen::drawDialogs(Ui& ui) {
    const auto show = [&](std::string_view title, float width, float height, const auto& drawBody) {
        // One dialog may lead to another, and the focus must then move.
        const auto [body, dismissed] =
            ui.beginDialog({"play", static_cast<std::size_t>(dialog_)}, title, width, height);
        drawBody(body);
        ui.endDialog();
        if (dismissed)
            dialog_ = Dialog::None;
    };
    if (dialog_ == Dialog::Trail && interface_.exchanges().empty())
        dialog_ = Dialog::None;
    switch (dialog_) {
    case Dialog::Games:
        return show("Games", 400, 720, [&](Rect body) {
            if (drawGames(ui, body))
                dialog_ = Dialog::None;
        });
    case Dialog::Trail:
        return show(trailTitle(session_), 400, trailHeight(session_, interface_),
                    [&](Rect body) { drawTrail(ui, body); });
    case Dialog::Scores:
        return show("The score", 400, scoreCard_.height(),
                    [&](Rect body) { scoreCard_.draw(ui, body); });
    case Dialog::Help:
        return show("Help", 640, 680, [&](Rect body) { drawHelp(ui, body); });
    case Dialog::MyThing:
        show("Guess my thing", 440, MyThingForm::height,
             [&](Rect body) { myThing_.draw(ui, body, *daily_.deck()); });
        if (dialog_ == Dialog::None)
            sharing_.forget();
        break;
    case Dialog::None:
        break;
    }
}

} // namespace twenty
