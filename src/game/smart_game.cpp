#include "game/smart_game.hpp"

#include <algorithm>
#include <stdexcept>

#include "game/smart/learning.hpp"
#include "game/smart/planner.hpp"

namespace twenty {
namespace {

using smart::Move;

constexpr std::size_t mostNodes = 500'000;
constexpr std::uint64_t mostFacts = 5'000'000;

// Counts prompts and guesses, and knows when the player's leave is needed to go on.
class Limits {
public:
    smart::Allowance left() const {
        if (prompts_ < firstPrompts)
            return {pauseAt_ - prompts_, firstGuesses - guesses_};
        return {pauseAt_ - prompts_, laterGuesses, true};
    }

    void count(const Move& move) {
        ++prompts_;
        const bool guessed = move.kind == Move::Kind::Guess;
        guesses_ += guessed ? 1 : 0;
        paused_ = prompts_ == pauseAt_ ||
                  (guessed && guesses_ == firstGuesses && prompts_ < firstPrompts);
        if (paused_)
            pauseAt_ = prompts_ + laterPrompts;
    }

    bool needsLeave() const { return paused_; }

private:
    static constexpr int firstPrompts = 20;
    static constexpr int firstGuesses = 3;
    static constexpr int laterPrompts = 10;
    static constexpr int laterGuesses = 2;

    int prompts_ = 0;
    int guesses_ = 0;
    int pauseAt_ = firstPrompts;
    bool paused_ = false;
};

Prompt promptFor(const Wording& wording, const smart::Evidence& evidence, const Move& move) {
    if (move.kind == Move::Kind::Ask) {
        const std::string& text = evidence.questionText(move.id);
        return {.text = text,
                .question = text,
                .confidence = move.confidence,
                .ofPerson = move.isOfPerson ? evidence.profile(move.id).ofPerson : ""};
    }
    const std::string& thing = evidence.thingText(move.id);
    return {.kind = Prompt::Kind::Guess,
            .text = wording.phrase(wording.guess, thing),
            .thing = thing,
            .confidence = move.confidence};
}

bool mayKeepGoing(UserInterface& ui, const Wording& wording, float confidence) {
    ask(ui, {.kind = Prompt::Kind::KeepGoing,
             .text = std::string(wording.keepGoing),
             .confidence = confidence});
    return ui.nextBoolean();
}

// Asks and guesses. Gives the thing if a guess was right.
std::optional<TextId> findThing(UserInterface& ui, const Wording& wording,
                                smart::Planner& planner) {
    for (Limits limits;;) {
        const Move move = planner.next(limits.left());
        if (move.kind == Move::Kind::GiveUp ||
            (limits.needsLeave() && !mayKeepGoing(ui, wording, move.confidence)))
            return std::nullopt;
        ask(ui, promptFor(wording, planner.model().evidence(), move));
        if (move.kind == Move::Kind::Ask)
            planner.record(ui.nextReply());
        else if (const GuessReply reply = ui.nextGuessReply(); reply == GuessReply::Yes)
            return move.id;
        else
            planner.record(reply == GuessReply::Close ? Reply::Probably : Reply::No);
        limits.count(move);
    }
}

} // namespace

struct SmartGame::Memory {
    smart::Planner& plannerFor(const Deck& deck) {
        if (planner && revision == deck.revision())
            return *planner;
        planner.reset();
        if (!catalog || shapeRevision != deck.shapeRevision())
            catalog.emplace(deck.tree());
        shapeRevision = deck.shapeRevision();
        revision = deck.revision();
        return planner.emplace(*catalog, deck);
    }

    std::uint64_t shapeRevision = 0;
    std::optional<smart::Catalog> catalog;
    std::uint64_t revision = 0;
    std::optional<smart::Planner> planner;
};

SmartGame::SmartGame(UserInterface& ui, Deck& deck, const Wording& wording)
    : Game(ui, deck), wording_(wording), memory_(std::make_unique<Memory>()) {
    if (!canPlay(deck))
        throw std::invalid_argument("Smart mode needs a tree of questions, within its limits");
}

SmartGame::~SmartGame() = default;

bool SmartGame::canPlay(const Deck& deck) {
    if (deck.holdsNames() || deck.tree().size() > mostNodes)
        return false;
    std::uint64_t facts = 0;
    for (TextId thing = 0; thing < deck.facts().things().size(); ++thing)
        facts += static_cast<std::uint64_t>(
            std::ranges::count_if(deck.facts().abridged(thing).listed,
                                  [](const Fact& fact) { return fact.votes != plainNo; }));
    forEachNode(deck.tree(), [&](NodeId id, const Path& path) {
        facts += deck.tree().isQuestion(id) ? 0 : path.size();
    });
    return facts <= mostFacts;
}

GameResult SmartGame::converse(UserInterface& ui, std::uint32_t seed) {
    smart::Planner& planner = memory_->plannerFor(deck());
    planner.begin(seed, scope_);
    if (const std::optional<TextId> found = findThing(ui, wording_, planner))
        return smart::learnFromWin(wording_, planner.model().evidence(), planner.belief(), *found);
    return smart::learnFromLoss(ui, wording_, deck(), planner.model(), planner.belief());
}

Edit correction(const Deck& deck, std::string_view thing, std::string_view question, bool yes) {
    const Votes old = deck.facts().votes(thing, question);
    const std::int32_t added = std::max(votesOfCorrection - (yes ? old.yes : old.no), 0);
    const Votes change = yes ? Votes{added, -old.no} : Votes{-old.yes, added};
    return {{Tally{
        std::string(thing), 0, {{std::string(question), change}}, {}, Tally::Kind::Correction}}};
}

} // namespace twenty
