#include "ui/play/asking_scene.hpp"

#include "game/asking/asking_game.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

using Verdict = AskingRound::Verdict;

Scene endingOf(const Session& session, const DailyThing& daily) {
    const AskingRound& round = *session.asking();
    const bool isToday = isDaily(session.mode());
    const bool gaveUp = round.turns().back().verdict == Verdict::GaveUp;
    const std::size_t turns = round.turns().size() - (gaveUp ? 1 : 0);
    Scene scene{.prompt = session.result()->remark,
                .feeling = {round.isWon() ? Mood::Cheering : Mood::Guessing},
                .gauge = {isToday ? "Today's thing" : "Game over", counted(turns, "turn"), 0, 1},
                .confetti = round.isWon()};
    if (isToday)
        scene.hint = filledIn(daily.isFinished(daily.today())
                                  ? "$1\n🔥 Streak: $2. Come back tomorrow!"
                                  : "$1\n🔥 Streak: $2. Play again for today's new thing!",
                              {marksOf(round), counted(daily.streak(), "day")});
    else if (!round.isWon())
        scene.lead = gaveUp ? "Better luck next time!" : "That was your last turn. Good try!";
    showThing(scene, session.game().deck(), session.result()->thing);
    return scene;
}

} // namespace

Hue Palette::* hueOf(const AskingRound::Turn& turn) {
    if (turn.verdict == Verdict::Close)
        return &Palette::gold;
    if (turn.verdict == Verdict::Right || turn.grade > Grade::Sometimes)
        return &Palette::yes;
    const bool isNo = turn.grade && *turn.grade < Grade::Sometimes;
    return isNo || turn.verdict == Verdict::Wrong ? &Palette::no : &Palette::gold;
}

Scene sceneOfAsking(const Session& session, const DailyThing& daily) {
    if (session.result())
        return endingOf(session, daily);
    const AskingRound& round = *session.asking();
    const std::size_t taken = round.turns().size();
    Scene scene{.prompt = std::string(session.game().greeting()),
                .hint = session.explanation(),
                .feeling = {Mood::Thinking, 0.3F, static_cast<unsigned>(taken)},
                .gauge = {std::string(modeTitle(session.mode())),
                          filledIn("$1 left", {counted(round.turnsLeft(), "turn")}), 0,
                          static_cast<float>(taken + 1) / AskingRound::turnsAllowed},
                .typed = true};
    if (taken == 0) {
        if (scene.hint.empty())
            scene.hint = "Type a question, or pick one below.";
        return scene;
    }
    const AskingRound::Turn& last = round.turns().back();
    scene.lead = last.verdict == Verdict::Hinted ? "💡 " + last.asked : last.asked;
    scene.prompt = last.answer;
    scene.hue = hueOf(last);
    scene.feeling.mood = scene.hue == &Palette::yes  ? Mood::Guessing
                         : scene.hue == &Palette::no ? Mood::Thinking
                                                     : Mood::Curious;
    if (round.turnsLeft() == 1)
        scene.hint = "Last turn! Tap a picture, or type your best guess.";
    else if (scene.hint.empty() && round.turnsLeft() <= AskingRound::turnsWithPictures)
        scene.hint = "It's one of these pictures. Tap one to guess!";
    else if (scene.hint.empty() && taken % 4 == 0)
        scene.hint = "Think you know? Type its name!";
    return scene;
}

} // namespace twenty
