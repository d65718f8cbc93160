#include "app/play/session.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "editing/corrections.hpp"
#include "game/asking/asking_game.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {

Session::Session(OpenDeck& open, Bookmark& bookmark, Scorebook& scorebook, DailyThing& daily,
                 Notices& notices, Replay& replay, std::uint32_t seed)
    : open_(open), bookmark_(bookmark), scorebook_(scorebook), daily_(daily), awards_(scorebook),
      notices_(notices), replay_(replay), seeds_(seed) {}

void Session::update() {
    if (std::exchange(opening_, open_.opening()) != open_.opening())
        startOnOpenDeck();
    if (!open_.deck())
        return;
    awards_.follow(open_.history());
    if (round_.mode == Mode::Today)
        return followToday();
    if (std::exchange(revision_, open_.deck()->revision()) != open_.deck()->revision())
        followDeck();
    waitingLessons_.follow(*open_.handle());
    yieldToOtherTab();
}

// There is one round a day, whichever tab plays it. One that was begun may pass midnight.
void Session::followToday() {
    if (round_.replies.empty() && round_.seed != daily_.today()) {
        round_ = roundIn(Mode::Today);
        run();
    }
    daily_.keep(round_, result());
    const std::vector<RecordedReply> stored = daily_.replies(round_.seed);
    if (stored != round_.replies && std::exchange(adopted_, stored) != stored) {
        round_.replies = stored;
        run();
    }
}

void Session::followDeck() {
    if (!finished_) {
        std::string earlier = explanation_;
        resume();
        if (explanation_.empty())
            explanation_ = std::move(earlier);
    } else if (!playerAsks(round_.mode) && !lessonStands()) {
        playAgain();
    }
}

// A new tab takes up the stored round, so two tabs can be giving one lesson. True if this round's
// thing has been taught in another, in which case a new round has begun.
bool Session::yieldToOtherTab() {
    const auto named = std::ranges::find_if(round_.replies, [](const RecordedReply& given) {
        return std::holds_alternative<std::string>(given.reply);
    });
    if (finished_ || named == round_.replies.end())
        return false;
    const std::string thing = wordsOf(named->reply);
    if (!waitingLessons_.teach(thing))
        return false;
    round_.replies.clear();
    playAgain();
    explanation_ = filledIn("I have just learned $1 in another tab.", {inQuotes(thing)});
    return true;
}

// The ending must not go on saying that it learned what the Tree tab has since taken back.
bool Session::lessonStands() const {
    if (!edits_.empty() && !open_.history().stands(edits_.front()))
        return false;
    bool found = !result()->addedThing;
    const Branches branches(*open_.deck());
    if (!found)
        walk(branches, [&](Visited node) { found |= branches.text(node.id) == result()->thing; });
    return found;
}

void Session::startOnOpenDeck() {
    games_.clear();
    notices_.clear(Topic::Mode);
    const std::vector<Mode> modes = modesFor(*open_.deck());
    const Mode usual = open_.shipped() == Shipped::Anything ? Mode::Smart : modes.front();
    const Mode last = progress_.try_emplace(open_.id(), DeckProgress{usual}).first->second.mode;
    round_ = bookmark_.round().value_or(roundIn(open_.justArrived() ? modes.front() : last));
    if (const auto wish = std::exchange(wish_, {}); wish && open_.shipped() == Shipped::Anything)
        round_ = roundIn(*wish);
    if (round_.mode == Mode::Today && !daily_.deck())
        round_ = roundIn(usual);
    if (round_.mode == Mode::Today && round_.seed != daily_.today() &&
        (round_.seed + 1 != daily_.today() || daily_.isFinished(round_.seed)))
        round_ = roundIn(Mode::Today);
    // A stored round of version 1 calls a name game Classic.
    const bool suits = playerAsks(round_.mode) || std::ranges::count(modes, round_.mode) > 0;
    if (!suits || !prepare(round_.mode))
        round_.mode = modes.front();
    prepare(round_.mode);
    resume();
}

// Makes the mode's game. If it can't play this deck, says so and returns false.
bool Session::prepare(Mode mode) {
    std::unique_ptr<Game>& game = games_[mode];
    Deck* deck = mode == Mode::Today ? daily_.deck() : open_.deck();
    if (mode == Mode::Asking && !offersAsking())
        game.reset();
    else if (!game && deck != nullptr)
        game = makeGame(mode, replay_, *deck);
    if (!game)
        notices_.show(
            {Topic::Mode, Notice::Kind::Info,
             filledIn(playerAsks(mode) ? "This deck knows too little to answer your questions."
                                       : "This deck is too big for $1 mode, so it plays $2.",
                      {modeTitle(mode), modeTitle(modesFor(*open_.deck()).front())})});
    return game != nullptr;
}

bool Session::offersAsking() const {
    if (std::exchange(askingRevision_, open_.deck()->revision()) != open_.deck()->revision())
        offersAsking_ = AskingGame::canPlay(*open_.deck());
    return offersAsking_;
}

const AskingRound* Session::asking() const {
    return playerAsks(round_.mode) ? &static_cast<const AskingGame&>(game()).round() : nullptr;
}

Round Session::roundIn(Mode mode) {
    if (mode == Mode::Today && daily_.deck())
        return {open_.id(), mode, daily_.today(), daily_.replies(daily_.today())};
    const auto deck = progress_.find(open_.id());
    if (deck != progress_.end() && deck->second.unfinished.contains(mode))
        return deck->second.unfinished.at(mode);
    return {open_.id(), mode, static_cast<std::uint32_t>(seeds_())};
}

void Session::setMode(Mode mode) {
    if (mode == round_.mode || !prepare(mode))
        return;
    notices_.clear(Topic::Mode);
    round_ = roundIn(mode);
    resume();
}

// Runs a round whose replies may have been given before the deck last changed.
void Session::resume() {
    const std::size_t given = round_.replies.size();
    run();
    if (!finished_ && round_.replies.size() < given)
        explanation_ = "The deck has changed since you answered, so I must ask again from here.";
}

void Session::run() {
    ++turn_;
    complaint_.clear();
    explanation_.clear();
    edits_.clear();
    corrections_.clear();
    // An edit may have left the deck knowing too little.
    if (round_.mode == Mode::Asking && !prepare(Mode::Asking)) {
        round_ = roundIn(Mode::Classic);
        prepare(Mode::Classic);
    }
    const auto play = [this] { games_.at(round_.mode)->play(round_.seed); };
    try {
        finished_ = replay_.run(round_.replies, play);
    } catch (const std::length_error& full) {
        notices_.show({Topic::Saving, Notice::Kind::Error,
                       filledIn("I can't learn that: $1.", {full.what()})});
        finished_ = replay_.run({}, play);
    }
    round_.replies.resize(replay_.exchanges().size());
    revision_ = open_.deck()->revision();

    DeckProgress& progress =
        progress_.try_emplace(round_.deckId, DeckProgress{round_.mode}).first->second;
    progress.mode = round_.mode;
    progress.unfinished.erase(round_.mode);
    if (const GameResult* ending = result()) {
        progress.abandoned.erase(round_.mode);
        recordEnding(*ending);
    } else if (!round_.replies.empty()) {
        progress.unfinished[round_.mode] = round_;
    }
    // A finished round is not kept, since playing it again would count it and teach it twice.
    // Today's is counted by its date.
    const bool isToday = round_.mode == Mode::Today;
    bookmark_.noteRound(finished_ && !isToday ? Round{round_.deckId, round_.mode, round_.seed + 1}
                                              : round_);
    open_.hold(!finished_ && !isToday && !round_.replies.empty());
}

void Session::recordEnding(const GameResult& ending) {
    if (round_.mode == Mode::Today)
        return;
    const char* label = ending.addedThing ? "learn $1" : "learn about $1";
    const auto lesson = open_.record(ending.edit, ending.undo, filledIn(label, {ending.thing}));
    if (lesson)
        edits_.push_back(*lesson);
    awards_.give({nameInScores(), playerHasWon(), ending.addedThing ? ending.thing : ""}, lesson);
}

bool Session::playerHasWon() const {
    if (finished_ ? !result()->won : replay_.awaited().kind == Prompt::Kind::KeepGoing)
        return true;
    return std::ranges::any_of(replay_.exchanges(), [](const Exchange& exchange) {
        return exchange.prompt.kind == Prompt::Kind::KeepGoing;
    });
}

std::string Session::nameInScores() const {
    return scoreName(open_.id(), open_.handle()->head());
}

Score Session::score() const {
    const Score games = scorebook_.score(nameInScores());
    const Score days = open_.shipped() == Shipped::Anything ? daily_.score() : Score{};
    return {games.computer + days.computer, games.player + days.player};
}

std::vector<std::string> Session::taught() const {
    return scorebook_.taught(nameInScores(), *open_.deck());
}

void Session::reply(AnyReply reply) {
    if (finished_)
        return;
    auto* move = std::get_if<PlayerMove>(&reply);
    std::string* typed = move != nullptr ? &move->text : std::get_if<std::string>(&reply);
    if (typed != nullptr)
        *typed = typedLine(*typed);
    const std::uint32_t asked = fingerprint(replay_.awaited());
    round_.replies.push_back({asked, reply});
    if (yieldToOtherTab())
        return;
    const std::size_t given = round_.replies.size();
    run();
    if (!finished_ && typed != nullptr && round_.replies.size() == given &&
        fingerprint(replay_.awaited()) == asked) {
        // The game asked again. The refused reply is dropped, or Undo would have to step over it.
        const std::string complaint = replay_.awaited().complaint;
        round_.replies.pop_back();
        run();
        complaint_ =
            complaint.empty() ? "Type something first, so that I can learn it." : complaint;
    }
    if (round_.mode == Mode::Today)
        followToday();
}

bool Session::ownsLastEdit() const {
    const History::Entry* last = open_.history().next(Direction::Undo);
    return last != nullptr && std::ranges::find(edits_, last->id) != edits_.end();
}

bool Session::canUndo() const {
    if (playerAsks(round_.mode))
        return false;
    if (round_.replies.empty()) {
        const auto& abandoned = progress_.at(round_.deckId).abandoned;
        return abandoned.contains(round_.mode) && !abandoned.at(round_.mode).empty();
    }
    // Once the player has made other edits on top, the lesson is for the Tree tab to undo.
    return edits_.empty() || ownsLastEdit();
}

// False if the round's lesson could not be undone.
bool Session::takeBackEnding() {
    while (ownsLastEdit())
        open_.step(Direction::Undo);
    if (!edits_.empty() && open_.history().stands(edits_.front()))
        return false;
    if (finished_)
        awards_.takeBackLast();
    return true;
}

void Session::undo() {
    if (!canUndo() || !takeBackEnding())
        return;
    if (round_.replies.empty()) {
        std::vector<Round>& abandoned = progress_.at(round_.deckId).abandoned.at(round_.mode);
        round_ = std::move(abandoned.back());
        abandoned.pop_back();
        return resume();
    }
    round_.replies.pop_back();
    run();
}

bool Session::canTellMore() const {
    return finished_ && replay_.hasMoreToAsk() && canUndo();
}

void Session::tellMore() {
    if (!canTellMore() || !takeBackEnding())
        return;
    round_.replies.push_back({0, TellMore{}});
    run();
}

void Session::playAgain() {
    if (round_.mode == Mode::Today)
        return setMode(Mode::Asking);
    const bool cutsShort = !finished_ && !round_.replies.empty() && !playerAsks(round_.mode);
    if (cutsShort)
        progress_.at(round_.deckId).abandoned[round_.mode].push_back(round_);
    round_.replies.clear();
    round_.seed = static_cast<std::uint32_t>(seeds_());
    run();
    if (cutsShort)
        explanation_ = "Undo brings back the round that you left.";
    open_.beginRound();
}

void Session::correct(std::size_t difference, bool yes) {
    const Proposal proposal = proposeCorrection(TreeIndex(*open_.deck()), result()->thing,
                                                result()->differences.at(difference).question, yes);
    if (const auto id = open_.apply(proposal.edit, proposal.label))
        edits_.push_back(*id);
    corrections_[difference] = yes;
}

std::optional<bool> Session::corrected(std::size_t difference) const {
    const auto entry = corrections_.find(difference);
    return entry == corrections_.end() ? std::nullopt : std::optional(entry->second);
}

Path Session::path() const {
    Path path;
    for (const Exchange& exchange : replay_.exchanges()) {
        if (exchange.prompt.kind == Prompt::Kind::Question && exchange.prompt.node != noNode)
            path.push_back(exchange.was(Reply::Yes));
        else if (exchange.was(NameReply::Before) || exchange.was(NameReply::After))
            path.push_back(exchange.was(NameReply::Before));
    }
    return path;
}

} // namespace twenty
