#include "game/asking/asking_round.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "language/articles.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

using Kind = PlayerMove::Kind;

const char* answerFor(Grade grade) {
    static constexpr std::array words{"No.", "Probably not.", "Sometimes.", "Probably.", "Yes!"};
    return words.at(static_cast<std::size_t>(grade));
}

PlayerMove moveFor(const Reading& reading) {
    switch (reading.intent) {
    case Reading::Intent::Hint:
        return {Kind::Hint};
    case Reading::Intent::GiveUp:
        return {Kind::GiveUp};
    case Reading::Intent::TakeBack:
        return {Kind::TakeBack};
    default:
        return {Kind::Question, reading.source};
    }
}

} // namespace

Reply replyFor(Grade grade) {
    static constexpr std::array replies{Reply::No, Reply::ProbablyNot, Reply::Sometimes,
                                        Reply::Probably, Reply::Yes};
    return replies.at(static_cast<std::size_t>(grade));
}

FirstAnswer firstAnswerTo(std::string_view typed, AskingRound round) {
    const std::optional<PlayerMove> move = round.understand(typed, 0).move;
    if (!move || move->kind != Kind::Question)
        return {};
    if (!round.take(*move).empty())
        return {{}, round.finder().label(*move)};
    return {round.turns().back().grade.value_or(Grade::Yes), round.turns().back().asked};
}

AskingRound::AskingRound(const KnownThings& known, MoveFinder& finder, TextId thing,
                         std::uint32_t seed)
    : known_(&known), finder_(&finder), subject_(finder.reader().subject(thing)), seed_(seed) {}

bool AskingRound::isOver() const {
    return turnsLeft() == 0 || isWon() ||
           (!turns_.empty() && turns_.back().verdict == Verdict::GaveUp);
}

Understanding AskingRound::understand(std::string_view typed, std::size_t mostOffers) const {
    const std::vector<Reading> readings = worthTellingApart(finder_->reader().read(typed));
    if (readings.empty())
        return {.remark = "I don't know that one, so it's free.",
                .offers = finder_->nearest(typed, mostOffers)};
    if (readings.front().intent == Reading::Intent::Remark)
        return {.remark = readings.front().shown};
    if (readings.front().intent == Reading::Intent::Ideas)
        return {.remark = "Here are some ideas."};
    if (readings.size() == 1)
        return {moveFor(readings.front())};
    Understanding menu{.remark = "Which do you mean?"};
    for (const Reading& reading : std::span(readings).first(std::min(mostOffers, readings.size())))
        menu.offers.push_back(moveFor(reading));
    return menu;
}

// Nobody means a reading that is true of no likely thing, or needs to choose between two that
// would be answered alike. Of two spellings, one that is true of far more things is the likelier.
std::vector<Reading> AskingRound::worthTellingApart(std::vector<Reading> readings) const {
    if (readings.size() < 2)
        return readings;
    constexpr std::ptrdiff_t farMore = 3;
    const std::vector<TextId> likely = likelyThings();
    std::vector<std::vector<bool>> yeses;
    std::ptrdiff_t most = 0;
    for (const Reading& reading : readings) {
        std::vector<bool>& own = yeses.emplace_back();
        for (const TextId thing : likely)
            own.push_back(reading.claim->about({thing}).isYes());
        most = std::max(most, std::ranges::count(own, true));
    }
    std::vector<Reading> kept;
    for (std::size_t at = 0; at < readings.size(); ++at) {
        const std::ptrdiff_t count = std::ranges::count(yeses[at], true);
        const bool isFirstOfItsSort = &*std::ranges::find(yeses, yeses[at]) == &yeses[at];
        if (count > 0 && isFirstOfItsSort && (!readings[at].isRespelt || count * farMore > most))
            kept.push_back(readings[at]);
    }
    return kept.empty() ? std::vector{readings.front()} : kept;
}

std::string AskingRound::take(const PlayerMove& move) {
    if (move.kind == Kind::TakeBack)
        return takeBack();
    takenBack_.reset();
    if (move.kind == Kind::GiveUp) {
        turns_.push_back({Verdict::GaveUp, "What is it?", "I'll tell you."});
        return {};
    }
    if (move.kind == Kind::Hint)
        return hint();
    const std::optional<Reading> reading = finder_->readingOf(move);
    if (!reading)
        return "I don't know the answer to that, so it's free. Ask another!";
    return answer(*reading, move.kind == Kind::Guess ? reading->shown : move.text);
}

std::string AskingRound::answer(const Reading& reading, const std::string& typed) {
    const Claim& claim = *reading.claim;
    if (std::ranges::count(claim.named, subject_.thing) > 0) {
        const std::string naming = filledIn("Is it $1?", {known_->spokenName(name())});
        turns_.push_back({Verdict::Right, naming, "That's it!"});
        return {};
    }
    for (const Turn& turn : turns_)
        if (turn.claim && turn.claim->key == claim.key)
            return filledIn("We've had that one, so it's free. $1 $2", {turn.asked, turn.answer});

    Turn turn{Verdict::Answered, reading.shown, {}, claim.about(subject_).grade, reading.claim};
    turn.fact = claim.question ? known_->facts().questions().text(*claim.question) : reading.shown;
    if (const auto told = subject_.told.find(matchKey(turn.fact)); told != subject_.told.end())
        turn.grade = told->second;
    if (!turn.grade)
        return filledIn("$1 I don't know, so it's free. Ask another!", {reading.shown});
    turn.answer = answerFor(*turn.grade);
    if (claim.isGuess && turn.grade == Grade::Yes) {
        turn.answer =
            isProperName(known_->spokenName(name())) ? "Yes! Which one?" : "Yes! Which kind?";
    } else if (claim.isGuess && !claim.question && turn.grade < Grade::Sometimes) {
        turn.verdict = isClose(claim) ? Verdict::Close : Verdict::Wrong;
        turn.answer =
            turn.verdict == Verdict::Close ? "No, but you're close!" : "No, that's not it.";
        turn.grade = Grade::No;
    }
    if (matchKey(typed) != matchKey(reading.shown))
        turn.typed = typed;
    turns_.push_back(std::move(turn));
    return {};
}

bool AskingRound::isClose(const Claim& guess) const {
    // A bear is close to a teddy bear.
    const std::string named = searchKey(afterArticle(guess.label)).insert(0, " ");
    const std::string thing = searchKey(afterArticle(name())).insert(0, " ");
    return named.ends_with(thing) || thing.ends_with(named) ||
           std::ranges::any_of(guess.named,
                               [&](TextId other) { return known_->isNear(other, subject_.thing); });
}

bool AskingRound::canTakeBack() const {
    return !turns_.empty() && !turns_.back().typed.empty() && !takenBack_ &&
           takeBacks_ < takeBacksAllowed;
}

std::string AskingRound::takeBack() {
    if (!canTakeBack())
        return takeBacks_ < takeBacksAllowed ? "There is no question to take back."
                                             : "I can't take back any more in this round.";
    takenBack_ = std::move(turns_.back());
    turns_.pop_back();
    ++takeBacks_;
    return {};
}

std::vector<PlayerMove> AskingRound::otherReadings(std::size_t most) const {
    if (!takenBack_)
        return {};
    std::vector<PlayerMove> candidates;
    for (const Reading& reading : finder_->reader().read(takenBack_->typed))
        candidates.push_back(moveFor(reading));
    for (PlayerMove& move : finder_->nearest(takenBack_->typed + '?', most + 2))
        candidates.push_back(std::move(move));
    return distinct(std::move(candidates), most, {takenBack_->claim->key});
}

std::vector<PlayerMove> AskingRound::offersFor(std::string_view typed, std::size_t most) const {
    std::vector<PlayerMove> candidates;
    for (const Reading& reading : finder_->reader().read(typed))
        if (reading.claim)
            candidates.push_back(moveFor(reading));
    for (PlayerMove& move : finder_->nearest(typed, most))
        candidates.push_back(std::move(move));
    return distinct(std::move(candidates), most);
}

// The first of `moves` that ask different things, and nothing whose key is among `seen`.
std::vector<PlayerMove> AskingRound::distinct(std::vector<PlayerMove> moves, std::size_t most,
                                              std::vector<std::string> seen) const {
    std::vector<PlayerMove> others;
    for (PlayerMove& move : moves) {
        const std::optional<Reading>& reading = finder_->readingOf(move);
        if (!reading || others.size() == most || std::ranges::count(seen, reading->claim->key) > 0)
            continue;
        seen.push_back(reading->claim->key);
        others.push_back(std::move(move));
    }
    return others;
}

} // namespace twenty
