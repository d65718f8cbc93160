#include "app/play/session.hpp"

#include <algorithm>
#include <utility>

#include "game/asking/asking_game.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {

void Session::update() {
    if (std::exchange(opening_, open_.opening()) != open_.opening())
        startOnOpenDeck();
    if (!open_.deck())
        return;
    followDescriptions();
    // A deck whose records were damaged goes on under a new id.
    if (std::exchange(round_.deckId, open_.id()) != open_.id() && !ending_)
        rounds_.keep(round_);
    scorebook_.follow(open_.history());
    if (isDaily(round_.mode)) {
        if (daily_.catchUp(round_))
            run();
        return;
    }
    if (std::exchange(revision_, open_.deck()->revision()) != open_.deck()->revision())
        followDeck();
    waitingLessons_.follow(*open_.handle());
    yieldToOtherTab();
}

// True if `mode` must wait for the descriptions, which are then on their way.
bool Session::defers(Mode mode) {
    if (!playerAsks(mode) || deckFor(mode) == nullptr || !asking_.isLackingFor(*deckFor(mode)))
        return false;
    deferred_ = Wish{.mode = mode};
    asking_.load();
    return true;
}

void Session::followDescriptions() {
    if (!deferred_ || asking_.isLoading())
        return;
    const Wish wish = *std::exchange(deferred_, {});
    const Mode mode = wish.mode.value_or(round_.mode);
    if (asking_.isLackingFor(*deckFor(mode))) {
        notices_.show({Topic::Mode, Notice::Kind::Error,
                       "I couldn't fetch what I know about things. Check your connection and try "
                       "again."});
        return;
    }
    setMode(mode);
    grant(wish);
}

void Session::followDeck() {
    if (!ending_) {
        std::string earlier = explanation_;
        resume();
        if (explanation_.empty())
            explanation_ = std::move(earlier);
    } else if (!ending_->stands()) {
        playAgain();
    }
}

// A new tab takes up the stored round, so two tabs can be giving one lesson. True if this round's
// thing has been taught in another, in which case a new round has begun.
bool Session::yieldToOtherTab() {
    const auto named = std::ranges::find_if(round_.replies, [](const RecordedReply& given) {
        return std::holds_alternative<std::string>(given.reply);
    });
    if (ending_ || named == round_.replies.end())
        return false;
    const std::string thing = wordsOf(named->reply);
    if (!waitingLessons_.teach(thing))
        return false;
    round_.replies.clear();
    playAgain();
    explanation_ = filledIn("I have just learned $1 in another tab.", {inQuotes(thing)});
    return true;
}

void Session::startOnOpenDeck() {
    games_.clear();
    notices_.clear(Topic::Mode);
    const bool isAnything = open_.shipped() == Shipped::Anything;
    const Mode first = modesFor(*open_.deck()).front();
    const Mode usual = isAnything && !open_.justArrived() ? Mode::Smart : first;
    const Round* latest = rounds_.latest(open_.id());
    const Wish wish = isAnything ? wish_.value_or(Wish{}) : Wish{};
    wish_.reset();
    Mode mode = wish.mode.value_or(latest != nullptr ? latest->mode : usual);
    round_.topic = latest != nullptr ? latest->topic : "";
    // So that no first question is worked out in vain.
    if (const DeckTopic* wished = topicNamed(wish.topic.value_or(""))) {
        round_.topic = wished->id;
        mode = modeForTopic(mode);
    }
    deferred_.reset();
    round_ = roundIn(deckFor(mode) != nullptr && !defers(mode) ? mode : usual);
    // A stored round of version 1 calls a name game Classic.
    if (round_.mode == Mode::Classic)
        round_.mode = first;
    resume();
    if (deferred_) {
        deferred_->topic = wish.topic;
        deferred_->thing = wish.thing;
    } else {
        grant(wish);
    }
    if (!deferred_ && asking_.isLackingFor(*open_.deck()))
        asking_.loadAhead();
}

void Session::grant(const Wish& wish) {
    if (wish.topic)
        setTopic(*wish.topic);
    if (!wish.thing.empty())
        lookFor(wish.thing);
}

// A link that is opened again goes on with its round.
void Session::lookFor(const std::string& thing) {
    if (round_.mode != Mode::Asking || round_.thing == thing)
        return;
    round_.topic.clear();
    round_ = newRound(Mode::Asking);
    round_.thing = thing;
    run();
}

bool Session::offers(Mode mode) const {
    return deckFor(mode) != nullptr && games_.canPlay(mode, *deckFor(mode));
}

bool Session::offers(const DeckTopic& topic) const {
    return open_.shipped() == Shipped::Anything && hasTopic(open_.deck()->facts(), topic);
}

void Session::setTopic(std::string_view name) {
    const DeckTopic* wanted = topicNamed(name);
    if (!name.empty() && (wanted == nullptr || !offers(*wanted))) {
        notices_.show({Topic::Mode, Notice::Kind::Info,
                       filledIn("I have no topic called $1.", {inQuotes(name, 40)})});
        return;
    }
    if (wanted != nullptr || isDaily(round_.mode))
        setMode(modeForTopic(round_.mode));
    if (wanted == topic() && !ending_)
        return;
    round_.topic = wanted != nullptr ? wanted->id : "";
    startOver();
}

Game& Session::gameFor(const Round& round) {
    Game& game = games_.prepare(round.mode, *deckFor(round.mode));
    const DeckTopic* kept = topicNamed(round.topic);
    game.confineTo(kept != nullptr && offers(*kept) ? kept->scope : Scope{});
    if (playerAsks(round.mode)) {
        auto& answerer = static_cast<AskingGame&>(game);
        answerer.thinkOf(round.thing);
        if (KnownThings::takesDescriptions(game.deck()))
            answerer.describeWith(asking_.descriptions());
    }
    return game;
}

void Session::refuse(Mode mode) {
    if (!refusalOf(mode).empty())
        notices_.show({Topic::Mode, Notice::Kind::Info, std::string(refusalOf(mode))});
}

const AskingRound* Session::asking() const {
    return playerAsks(round_.mode) ? &static_cast<const AskingGame&>(game()).round() : nullptr;
}

std::optional<Level> Session::levelToChoose() const {
    const bool isOpen = asking() != nullptr && !isDaily(round_.mode) && round_.thing.empty() &&
                        round_.replies.empty();
    return isOpen && asking()->hasLevels() ? std::optional(asking_.level()) : std::nullopt;
}

void Session::setLevel(Level level) {
    asking_.setLevel(level);
    if (levelToChoose())
        playAgain();
}

Round Session::newRound(Mode mode) {
    if (isDaily(mode))
        return {open_.id(), mode, daily_.dayToPlay(), daily_.replies(daily_.dayToPlay())};
    Round round{.deckId = open_.id(),
                .mode = mode,
                .seed = static_cast<std::uint32_t>(seeds_()),
                .topic = mode == modeForTopic(mode) ? round_.topic : ""};
    if (playerAsks(mode) && offers(mode)) {
        const KnownThings& known = static_cast<AskingGame&>(gameFor(round)).known();
        round.seed = known.seedFor(asking_.level(), asking_.recent(), round.seed);
    }
    return round;
}

Round Session::roundIn(Mode mode) {
    const Round* kept = rounds_.find(open_.id(), mode);
    // One that has not begun gives way to the topic that the player has since chosen.
    if (kept != nullptr && !isDaily(mode) &&
        (!kept->replies.empty() || !kept->thing.empty() || kept->topic == round_.topic ||
         mode != modeForTopic(mode)))
        return *kept;
    Round round = newRound(mode);
    if (kept != nullptr && kept->seed == round.seed)
        round.drafts = kept->drafts;
    return round;
}

void Session::setMode(Mode mode) {
    deferred_.reset();
    if (mode == round_.mode)
        return;
    if (!offers(mode))
        return refuse(mode);
    if (defers(mode))
        return;
    notices_.clear(Topic::Mode);
    round_ = roundIn(mode);
    resume();
}

// Runs a round whose replies may have been given before the deck last changed.
void Session::resume() {
    const std::size_t given = round_.replies.size();
    run();
    if (!ending_ && round_.replies.size() < given)
        explanation_ = "The deck has changed since you answered, so I must ask again from here.";
}

void Session::run() {
    ++turn_;
    complaint_.clear();
    explanation_.clear();
    ending_.reset();
    if (!offers(round_.mode)) {
        refuse(round_.mode);
        round_ = roundIn(modesFor(*open_.deck()).front());
    }
    if (topic() == nullptr || !offers(*topic()))
        round_.topic.clear();
    Game& game = gameFor(round_);
    auto result = replay_.run(game, round_);
    round_.replies.resize(replay_.exchanges().size());
    // A refused reply is dropped, or Undo would have to step over it.
    if (!result && replay_.asksAgain()) {
        complaint_ = replay_.awaited().complaint;
        if (complaint_.empty())
            complaint_ = "Type something first, so that I can learn it.";
        round_.replies.pop_back();
        replay_.run(game, round_);
    }
    if (result)
        ending_.emplace(open_, std::move(*result));
    revision_ = open_.deck()->revision();
    keep();
    open_.hold(!ending_ && !isDaily(round_.mode) && !round_.replies.empty());
}

// A finished round is not kept, since playing it again would teach it twice.
void Session::keep() {
    if (round_.name.empty() && !round_.replies.empty())
        round_.name = rounds_.newName();
    const ScoredGame game{nameInScores(), playerHasWon(),
                          ending_ && result()->addedThing ? result()->thing : ""};
    if (isDaily(round_.mode))
        daily_.keep(round_, result());
    else if (ending_)
        scorebook_.finish(round_.name, game, ending_->lesson());
    else if (!round_.name.empty())
        scorebook_.update(round_.name, game.playerWon ? std::optional(game) : std::nullopt);
    if (round_.replies.empty())
        round_.name.clear();
    if (ending_ && playerAsks(round_.mode) && !isDaily(round_.mode)) {
        asking_.noteThing(result()->thing);
        rounds_.finish(newRound(round_.mode));
    } else if (ending_) {
        rounds_.finish({.deckId = round_.deckId,
                        .mode = round_.mode,
                        .seed = round_.seed + 1,
                        .topic = round_.topic});
    } else {
        rounds_.keep(round_);
    }
}

bool Session::playerHasWon() const {
    return (ending_ && !result()->won) || replay_.cameTo(Prompt::Kind::KeepGoing);
}

Score Session::score() const {
    const Score games = scorebook_.score(nameInScores());
    const Score days = open_.shipped() == Shipped::Anything ? daily_.score() : Score{};
    return {games.computer + days.computer, games.player + days.player};
}

std::vector<std::string> Session::taught() const {
    return scorebook_.taught(nameInScores(), *open_.deck());
}

std::string Session::draft() const {
    const auto draft = round_.drafts.find(fingerprint(replay_.awaited()));
    return draft == round_.drafts.end() ? "" : draft->second;
}

void Session::setDraft(const std::string& text) {
    if (ending_ || text == draft())
        return;
    const std::uint32_t asked = fingerprint(replay_.awaited());
    round_.drafts[asked] = text.substr(0, text.find_first_of("\r\n"));
    if (text.empty())
        round_.drafts.erase(asked);
    rounds_.keep(round_);
}

void Session::reply(AnyReply reply) {
    if (ending_)
        return;
    deferred_.reset();
    auto* move = std::get_if<PlayerMove>(&reply);
    std::string* typed = move != nullptr ? &move->text : std::get_if<std::string>(&reply);
    if (typed != nullptr)
        *typed = typedLine(*typed);
    const std::uint32_t asked = fingerprint(replay_.awaited());
    round_.drafts.erase(asked);
    round_.replies.push_back({asked, reply});
    if (!yieldToOtherTab())
        run();
}

bool Session::canUndo() const {
    if (playerAsks(round_.mode))
        return false;
    if (round_.replies.empty())
        return rounds_.hasSetAside(round_.deckId, round_.mode);
    return !ending_ || ending_->canTakeBack();
}

void Session::undo() {
    if (!canUndo() || (ending_ && !ending_->takeBack()))
        return;
    if (round_.replies.empty()) {
        round_ = rounds_.bringBack(round_.deckId, round_.mode);
        return resume();
    }
    scorebook_.follow(open_.history());
    round_.replies.pop_back();
    run();
}

void Session::playAgain() {
    if (isDaily(round_.mode) && daily_.dayToPlay() == round_.seed)
        return setMode(modeAfter(round_.mode));
    startOver();
}

void Session::startOver() {
    const bool cutsShort = !ending_ && !round_.replies.empty() && !playerAsks(round_.mode);
    if (cutsShort) {
        // A game that has asked what the thing was has lost, whether or not it is told.
        if (replay_.cameTo(Prompt::Kind::Thing) || replay_.cameTo(Prompt::Kind::Name))
            scorebook_.update(round_.name, ScoredGame{nameInScores(), true});
        rounds_.setAside(round_.deckId, round_.mode);
    }
    round_ = newRound(round_.mode);
    run();
    if (cutsShort)
        explanation_ = "Undo brings back the round that you left.";
    open_.beginRound();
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
