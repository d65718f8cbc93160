#include "ui/play/asking_stage.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "language/articles.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"
#include "ui/changed.hpp"
#include "ui/play/talk.hpp"
#include "ui/play/trail.hpp"

namespace twenty {
namespace {

constexpr float gap = 6;
constexpr float fieldHeight = 50;
constexpr float offerPitch = touchSize + gap;
constexpr float shortBubbleHeight = 76;
constexpr float bubbleHeight = 124;
constexpr std::size_t mostRows = 3;
constexpr std::size_t mostIdeas = 30;
constexpr std::size_t picturesInRow = 3;

std::size_t pagesFor(std::size_t offers, std::size_t onPage) {
    return (offers + onPage - 1) / onPage;
}

bool drawPicture(Ui& ui, Rect cell, const std::string& label, const std::string& picture,
                 std::string_view name) {
    const Hue& hue = ui.colors().gold;
    const bool isPressed =
        ui.button(label, "", cell, {.look = Look::Soft, .hue = &hue, .name = label});
    const bool isNarrow = cell.w < 130;
    cell = cell.inset(isNarrow ? 3 : 10, 2);
    if (!picture.empty())
        ui.paint().label(picture, cell.cutLeft(isNarrow ? 30 : 40),
                         {hue.ink, isNarrow ? 23.F : 28.F, Weight::Bold, Align::Centre});
    ui.paint().label(name, cell,
                     {.color = hue.ink,
                      .size = isNarrow ? 13.F : 16.F,
                      .weight = Weight::Bold,
                      .align = Align::Centre,
                      .maxLines = 2});
    return isPressed;
}

} // namespace

AskingStage::Offers AskingStage::labelled(const AskingRound& round,
                                          const std::vector<PlayerMove>& moves) {
    Offers offers;
    for (const PlayerMove& move : moves) {
        std::string label = round.finder().label(move);
        if (std::ranges::count(offers, label, &Offer::label) == 0)
            offers.push_back({move, std::move(label)});
    }
    return offers;
}

void AskingStage::prepare(const AskingRound& round, std::uint32_t seed, std::string draft) {
    if (changed(seed_, seed))
        draft_ = std::move(draft);
    findMatches(round);
    ideas_ = labelled(round, round.ideas(round.turnsLeft() > 1 ? mostIdeas : 0));
    pictures_.clear();
    for (const PlayerMove& guess : round.pictures())
        pictures_.push_back({guess, round.finder().label(guess), round.pictureOf(guess)});
    page_ = 0;
}

// The first is what Enter would ask, so that the player sees how they are understood.
void AskingStage::findMatches(const AskingRound& round) {
    remark_.clear();
    isGivingUp_ = false;
    matches_ = labelled(round, trimmed(draft_).empty() ? round.otherReadings(mostRows)
                                                       : round.offersFor(draft_, mostRows));
}

std::size_t AskingStage::pagesOfPictures() const {
    return pagesFor(pictures_.size(), rows_ * picturesInRow);
}

std::size_t AskingStage::pages() const {
    return std::max<std::size_t>(pagesOfPictures() + pagesFor(ideas_.size(), rows_), 1);
}

AskingStage::Outcome AskingStage::draw(Ui& ui, Rect area, const Scene& scene,
                                       const Session& session, const Replay& replay, bool withTrail,
                                       double changedAt) {
    const AskingRound& round = *session.asking();
    const bool sideways = area.h < 330 && area.w >= 500;
    Rect hands = sideways ? area.cutRight(area.w * 0.54F, 16) : area;
    // Under an on-screen keyboard, all gives way to the last answer, the field and the offers.
    const bool spacious = area.h >= (sideways ? 190 : 380);
    const Rect footer = spacious ? (sideways ? area : hands).cutBottom(touchSize, gap) : Rect{};
    const Scene said = withRemark(scene, session);
    const float needed = std::max(shortBubbleHeight, leastBubbleHeight(ui, area.w, said));
    const bool hasRowBelow = spacious && (session.levelToChoose() || round.canTakeBack());
    const float above = needed + gap + 2 + (hasRowBelow ? offerPitch + gaugeHeight + 8 : 0);
    const float spare = hands.h - fieldHeight - (sideways ? 0 : above);
    rows_ = static_cast<std::size_t>(std::clamp<float>(spare / offerPitch, 1, mostRows));
    const float height = fieldHeight + rows_ * offerPitch;
    Rect controls = sideways ? hands.centred(hands.w, height) : hands.cutBottom(height, gap + 2);
    if (!sideways)
        area = hands;

    if (area.h >= needed + gaugeHeight + 8)
        drawGauge(ui, area.cutTop(gaugeHeight, 8), scene.gauge);
    if (area.h >= needed + offerPitch)
        drawBelowAnswer(ui, area, session);
    // The earlier answers are what the player reasons from, so they come before a large face.
    const float bubble = std::max(bubbleHeight, needed);
    const bool listsTrail = withTrail && round.turns().size() > 1 && area.h >= bubble + 96;
    if (listsTrail)
        drawAnswers(ui, area.cutTop(area.h - bubble - gap, gap), session, replay, 1);
    drawBubble(ui, area, said, changedAt);
    drawField(ui, controls.cutTop(fieldHeight, gap), round);
    drawOffers(ui, controls);
    if (spacious)
        drawFooter(ui, footer, round, withTrail);
    return std::exchange(outcome_, {});
}

void AskingStage::drawBelowAnswer(Ui& ui, Rect& area, const Session& session) {
    const AskingRound& round = *session.asking();
    if (const std::optional<Level> level = session.levelToChoose()) {
        static constexpr std::array<std::string_view, 3> labels{"Easy", "Medium", "Hard"};
        auto chosen = static_cast<std::size_t>(*level);
        if (ui.segmented("level", "Level", labels, chosen,
                         area.cutBottom(touchSize, gap).centred(330, touchSize)))
            outcome_.level = static_cast<Level>(chosen);
    } else if (round.canTakeBack() && trimmed(draft_).empty() &&
               ui.button("take back", "That's not what I asked",
                         area.cutBottom(touchSize).centred(250, touchSize),
                         {.look = Look::Ghost, .icon = Icon::Undo, .textSize = 15})) {
        choose(ui, {PlayerMove::Kind::TakeBack});
    }
}

// Above offers for a new question, the last answer would read as the answer to them.
Scene AskingStage::withRemark(Scene scene, const Session& session) const {
    const auto remark = [](const std::string& words, const std::string& hint) {
        return Scene{
            .prompt = words, .hint = hint, .feeling = {Mood::Curious}, .hue = &Palette::gold};
    };
    const AskingRound& round = *session.asking();
    if (!remark_.empty())
        return remark(remark_, matches_.empty() ? "Try other words!" : "Pick one, or type again.");
    if (!trimmed(draft_).empty() && !round.turns().empty())
        return {.prompt = "What's your next question?",
                .hint = filledIn("Before: $1 $2",
                                 {round.turns().back().asked, round.turns().back().answer}),
                .feeling = {Mood::Curious}};
    if (!session.complaint().empty() && trimmed(draft_).empty())
        return remark(session.complaint(), "");
    if (round.takenBack() != nullptr)
        return remark("Sorry! That turn is yours again.",
                      matches_.empty() ? "Try other words!" : "Pick one, or type again.");
    return scene;
}

void AskingStage::drawField(Ui& ui, Rect row, const AskingRound& round) {
    const Rect side = row.cutRight(fieldHeight + 2, gap);
    // A phone's keyboard would cover the ideas before they were seen.
    const auto [edited, submitted] = ui.field(
        "ask", "Ask a question, or type a guess", draft_, row,
        {.placeholder = row.w < 300 ? "Ask, or type a guess" : "Ask a question, or type a guess",
         .autofocus = !ui.viewport().touch});
    if (edited)
        findMatches(round);
    if (trimmed(draft_).empty()) {
        if (ui.button("other ideas", "Other ideas", side,
                      {.icon = Icon::Restart, .iconOnly = true, .disabled = pages() == 1})) {
            page_ += matches_.empty() ? 1 : 0;
            ui.later([this] { matches_.clear(); });
        }
    } else if (ui.button("send", "Send", side,
                         {.look = Look::Solid, .icon = Icon::Check, .iconOnly = true}) ||
               submitted) {
        submit(ui, round);
    }
}

// Where the words are no move as they stand, a second Enter takes the first offer.
void AskingStage::submit(Ui& ui, const AskingRound& round) {
    const Understanding heard = round.understand(draft_, mostRows);
    if (heard.move)
        return choose(ui, *heard.move);
    remark_ = heard.remark;
    matches_ = labelled(round, heard.offers);
    if (!matches_.empty())
        ui.focus({matches_.front().label, 0});
}

void AskingStage::choose(Ui& ui, const PlayerMove& move) {
    outcome_.move = move;
    ui.later([this] { draft_.clear(); });
    if (!ui.viewport().touch)
        ui.focus("ask");
}

void AskingStage::drawOffers(Ui& ui, Rect area) {
    const std::size_t page = page_ % pages();
    const bool arePictures = matches_.empty() && page < pagesOfPictures();
    const bool areIdeas = matches_.empty() && !arePictures;
    const Offers& offers = arePictures ? pictures_ : areIdeas ? ideas_ : matches_;
    const std::size_t columns = arePictures ? picturesInRow : 1;
    const std::size_t first = arePictures ? page * rows_ * columns
                              : areIdeas  ? (page - pagesOfPictures()) * rows_
                                          : 0;
    ui.beginGroup("offers", "group",
                  arePictures ? "Pictures"
                  : areIdeas  ? "Ideas"
                              : "Do you mean",
                  area);
    Rect row;
    for (std::size_t place = 0; place < rows_ * columns && first + place < offers.size(); ++place) {
        const auto& [move, label, picture] = offers[first + place];
        if (place % columns == 0)
            row = area.cutTop(touchSize, gap);
        const Rect cell =
            row.column(static_cast<int>(place % columns), static_cast<int>(columns), gap);
        const bool isGuess = move.kind == PlayerMove::Kind::Guess;
        if (arePictures ? drawPicture(ui, cell, label, picture, afterArticle(move.text))
                        : ui.button({label, place}, label, cell,
                                    {.look = areIdeas ? Look::Outline : Look::Soft,
                                     .hue = isGuess ? &ui.colors().gold : &ui.colors().accent,
                                     .textSize = area.w < 420 ? 15.F : 17.F}))
            choose(ui, move);
    }
    ui.endGroup();
}

void AskingStage::drawFooter(Ui& ui, Rect row, const AskingRound& round, bool withTrail) {
    withTrail &= !round.turns().empty();
    const int count = withTrail ? 3 : 2;
    const float size = row.w < 420 ? 14 : 16;
    row = row.centred(count * 190.F, row.h);
    if (ui.button("hint", "💡 Hint", row.column(0, count, gap),
                  {.look = Look::Soft,
                   .hue = &ui.colors().gold,
                   .name = "Hint, for one turn",
                   .textSize = size,
                   .disabled = round.turnsLeft() == 1}))
        choose(ui, {PlayerMove::Kind::Hint});
    if (withTrail && ui.button("trail", "Answers so far", row.column(1, count, gap),
                               {.look = Look::Ghost, .hue = &ui.colors().accent, .textSize = size}))
        outcome_.wantsTrail = true;
    // It can't be undone, so it takes two presses.
    if (ui.button("give up", isGivingUp_ ? "Really give up?" : "Give up",
                  row.column(count - 1, count, gap),
                  {.look = isGivingUp_ ? Look::Soft : Look::Ghost,
                   .hue = isGivingUp_ ? &ui.colors().no : nullptr,
                   .textSize = size}) &&
        std::exchange(isGivingUp_, true))
        outcome_.move = PlayerMove{PlayerMove::Kind::GiveUp};
}

} // namespace twenty
