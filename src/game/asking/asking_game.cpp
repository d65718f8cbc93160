#include "game/asking/asking_game.hpp"

#include <array>
#include <chrono>
#include <stdexcept>
#include <utility>

#include "language/phrases.hpp"

namespace twenty {
namespace {

std::string dateInWords(std::uint32_t day) {
    static constexpr std::array months{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                       "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
    return filledIn("$1 $2, $3", {months.at(static_cast<unsigned>(date.month()) - 1),
                                  std::to_string(static_cast<unsigned>(date.day())),
                                  std::to_string(static_cast<int>(date.year()))});
}

GameResult resultOf(const AskingRound& round, const KnownThings& known, const std::string& thing) {
    GameResult result{.won = !round.isWon(), .thing = thing};
    result.remark = filledIn(round.isWon() ? "You got it in $2! It was $1." : "I win! It was $1.",
                             {known.spokenName(thing), counted(round.turns().size(), "turn")});
    for (const AskingRound::Turn& turn : round.turns())
        if (turn.grade)
            result.differences.push_back(
                {turn.fact, replyFor(*turn.grade), *turn.grade > Grade::Sometimes});
    return result;
}

} // namespace

// Kept while the deck stays as it is, so that a replay costs only its turns.
struct AskingGame::Memory {
    Memory(const Deck& deck, const Descriptions* descriptions, const Scope& scope)
        : revision(deck.revision()), known(deck, descriptions, scope), finder(known) {}

    std::uint64_t revision;
    KnownThings known;
    MoveFinder finder;
    std::optional<AskingRound> round;
};

AskingGame::AskingGame(UserInterface& ui, Deck& deck) : Game(ui, deck) {}

AskingGame::~AskingGame() = default;

const AskingRound& AskingGame::round() const {
    return *memory_->round;
}

void AskingGame::confineTo(const Scope& scope) {
    if (std::exchange(scope_, scope) != scope)
        memory_.reset();
}

void AskingGame::describeWith(std::shared_ptr<const Descriptions> descriptions) {
    if (descriptions != descriptions_)
        memory_.reset();
    descriptions_ = std::move(descriptions);
}

AskingGame::Memory& AskingGame::memory() const {
    if (!memory_ || memory_->revision != deck().revision())
        memory_ = std::make_unique<Memory>(deck(), descriptions_.get(), scope_);
    return *memory_;
}

const KnownThings& AskingGame::known() const {
    return memory().known;
}

GameResult AskingGame::converse(UserInterface& ui, std::uint32_t seed) {
    if (!memory().known.isEnough())
        throw std::invalid_argument("this deck knows too little to answer questions");
    const TextId thing =
        deck().facts().things().find(chosen_).value_or(choose(memory_->known, seed));
    AskingRound& round = memory_->round.emplace(memory_->known, memory_->finder, thing, seed);

    Prompt prompt{.kind = Prompt::Kind::Move, .thing = deck().facts().things().text(thing)};
    while (!round.isOver()) {
        prompt.text = filledIn("Turn $1 of 20. Ask or guess (or ideas, hint, give up):",
                               {std::to_string(round.turns().size() + 1)});
        ask(ui, prompt);
        prompt.complaint = round.take(ui.nextMove(round));
        if (!prompt.complaint.empty())
            continue;
        if (round.takenBack() != nullptr)
            ui.println("Sorry! That turn is yours again.");
        else if (round.turns().back().verdict != AskingRound::Verdict::GaveUp)
            ui.println(round.turns().back().asked + ' ' + round.turns().back().answer);
    }
    return resultOf(round, memory_->known, prompt.thing);
}

std::string marksOf(const AskingRound& round) {
    // In the order of Verdict.
    static constexpr std::array marks{"🟦", "💡", "🟥", "🟧", "🎯", "🏳️"};
    std::string text;
    for (std::size_t index = 0; index < round.turns().size(); ++index)
        text.append(index == 10 ? "\n" : "")
            .append(marks.at(static_cast<std::size_t>(round.turns()[index].verdict)));
    return text;
}

std::string resultToShare(const AskingRound& round, std::uint32_t day, std::size_t streak) {
    return filledIn(round.isWon() ? "Twenty Questions, $1\n$2\nGot it in $3 of 20 · 🔥 $4"
                                  : "Twenty Questions, $1\n$2\nIt got away · 🔥 $4",
                    {dateInWords(day), marksOf(round), std::to_string(round.turns().size()),
                     counted(streak, "day")});
}

} // namespace twenty
