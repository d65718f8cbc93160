#include "ui/play/asking_stage.hpp"

#include <utility>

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

// "Does it have a" fits nothing yet, and is no cause to complain.
constexpr std::size_t lengthOfOpening = 16;

} // namespace

void AskingStage::prepare(const AskingRound& round, std::uint32_t seed) {
    if (changed(seed_, seed))
        draft_.clear();
    matches_ = draft_.empty() ? std::vector<PlayerMove>() : round.finder().offers(draft_, mostRows);
    ideas_ = round.ideas(mostIdeas);
    firstIdea_ = 0;
    wasRefused_ = false;
    isGivingUp_ = false;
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
    const float spare = hands.h - fieldHeight - (sideways ? 0 : needed + gap + 2);
    rows_ = static_cast<std::size_t>(std::clamp<float>(spare / offerPitch, 1, mostRows));
    const float height = fieldHeight + rows_ * offerPitch;
    Rect controls = sideways ? hands.centred(hands.w, height) : hands.cutBottom(height, gap + 2);
    if (!sideways)
        area = hands;

    if (area.h >= needed + gaugeHeight + 8)
        drawGauge(ui, area.cutTop(gaugeHeight, 8), scene.gauge);
    // The earlier answers are what the player reasons from, so they come before a large face.
    const float bubble = std::max(bubbleHeight, needed);
    const bool listsTrail = withTrail && round.turns().size() > 1 && area.h >= bubble + 96;
    if (listsTrail)
        drawAnswers(ui, area.cutTop(area.h - bubble - gap, gap), session, replay, 1);
    drawBubble(ui, area, said, changedAt);
    drawField(ui, controls.cutTop(fieldHeight, gap), round);
    drawOffers(ui, controls, rows_, round);
    if (spacious)
        drawFooter(ui, footer, round, withTrail);
    return std::exchange(outcome_, {});
}

// A word about what the player has just typed or sent takes the place of the last answer.
Scene AskingStage::withRemark(Scene scene, const Session& session) const {
    const auto remark = [](const std::string& words, const char* hint) {
        return Scene{
            .prompt = words, .hint = hint, .feeling = {Mood::Curious}, .hue = &Palette::gold};
    };
    if (trimmed(draft_).empty())
        return session.complaint().empty() ? scene : remark(session.complaint(), "");
    if (matches_.empty() && (wasRefused_ || draft_.size() > lengthOfOpening))
        return remark("I don't know that one.", "It's free. Try other words!");
    scene.hint = wasRefused_ ? "Pick the one that you mean." : "";
    return scene;
}

void AskingStage::drawField(Ui& ui, Rect row, const AskingRound& round) {
    const Rect side = row.cutRight(fieldHeight + 2, gap);
    // A phone's keyboard would cover the ideas before they were seen.
    const auto [edited, submitted] = ui.field(
        "ask", "Ask a question, or type a guess", draft_, row,
        {.placeholder = row.w < 300 ? "Ask, or type a guess" : "Ask a question, or type a guess",
         .autofocus = !ui.viewport().touch});
    if (edited) {
        matches_ = round.finder().offers(draft_, mostRows);
        wasRefused_ = false;
        isGivingUp_ = false;
    }
    if (trimmed(draft_).empty()) {
        if (ui.button(
                "other ideas", "Other ideas", side,
                {.icon = Icon::Restart, .iconOnly = true, .disabled = ideas_.size() <= rows_}))
            firstIdea_ += rows_;
    } else if (ui.button("send", "Send", side,
                         {.look = Look::Solid, .icon = Icon::Check, .iconOnly = true}) ||
               submitted) {
        submit(ui, round);
    }
}

// Only what is beyond doubt is answered at once. Otherwise a second Enter takes the first offer.
void AskingStage::submit(Ui& ui, const AskingRound& round) {
    if (const auto move = round.finder().certain(draft_))
        return choose(ui, *move);
    wasRefused_ = true;
    if (!matches_.empty())
        ui.focus({round.finder().label(matches_.front()), 0});
}

void AskingStage::choose(Ui& ui, const PlayerMove& move) {
    outcome_.move = move;
    ui.later([this] { draft_.clear(); });
    if (!ui.viewport().touch)
        ui.focus("ask");
}

void AskingStage::drawOffers(Ui& ui, Rect area, std::size_t rows, const AskingRound& round) {
    const bool areIdeas = matches_.empty();
    const std::vector<PlayerMove>& offers = areIdeas ? ideas_ : matches_;
    ui.beginGroup("offers", "group", areIdeas ? "Ideas" : "Do you mean", area);
    for (std::size_t row = 0; row < std::min(rows, offers.size()); ++row) {
        const PlayerMove& move = offers[((areIdeas ? firstIdea_ : 0) + row) % offers.size()];
        const std::string asked = round.finder().label(move);
        const bool isGuess = move.kind == PlayerMove::Kind::Guess;
        if (ui.button({asked, row}, asked, area.cutTop(touchSize, gap),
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
