#include "app/session.hpp"

#include <algorithm>
#include <stdexcept>

#include "game/smart_game.hpp"
#include "knowledge/text.hpp"

namespace twenty {

Session::Session(Library& library, Replay& replay, std::uint32_t seed)
    : library_(&library), replay_(&replay), seeds_(seed) {}

void Session::update() {
    if (library_->current() == nullptr)
        return;
    if (opening_ != library_->opening()) {
        open();
    } else if (revision_ != library_->current()->revision()) {
        revision_ = library_->current()->revision();
        if (!result_)
            run();
        else if (!lessonStands())
            playAgain();
    }
}

// The ending must not go on saying that it learned what the Tree tab has since taken back.
bool Session::lessonStands() const {
    const Deck& deck = *library_->current();
    if (!labelsToUndo_.empty() && library_->redoLabel() == labelsToUndo_.front() &&
        library_->undoLabel() != labelsToUndo_.front())
        return false;
    if (!result_->addedThing)
        return true;
    if (deck.holdsNames())
        return deck.names().find(result_->thing) != noNode;
    const Tree& tree = deck.tree();
    return findNode(tree, tree.root(), [&](NodeId id) { return tree.text(id) == result_->thing; })
        .has_value();
}

void Session::begin(Mode mode) {
    const std::string id = library_->currentId();
    round_ =
        tables_[id].lessons[mode].value_or(Round{id, mode, static_cast<std::uint32_t>(seeds_())});
}

void Session::open() {
    const bool firstOfVisit = !opening_;
    opening_ = library_->opening();
    games_.clear();
    library_->dismiss(tooBigNotice_);

    const std::string id = library_->currentId();
    const Mode plain = modesFor(*library_->current()).front();
    const bool isStarter = library_->currentShipped() == Shipped::Anything;
    const Table& table =
        tables_.try_emplace(id, Table{{}, isStarter ? Mode::Smart : plain}).first->second;
    begin(library_->justArrived() ? plain : table.mode);
    if (auto remembered = readRound(library_->rememberedRound());
        firstOfVisit && remembered && remembered->deckId == id)
        round_ = std::move(*remembered);
    if (!allow(round_.mode)) {
        round_.mode = plain;
        allow(plain);
    }
    run();
}

bool Session::allow(Mode mode) {
    std::unique_ptr<Game>& game = games_[mode];
    if (!game)
        game = makeGame(mode, *replay_, *library_->currentForPlay());
    if (mode != Mode::Smart)
        return game != nullptr;
    library_->dismiss(tooBigNotice_);
    if (!game)
        tooBigNotice_ =
            library_->notify({.text = "This deck is too big for Smart mode, so it plays Classic."});
    return game != nullptr;
}

void Session::play() {
    games_.at(round_.mode)->play(round_.seed);
    result_ = game().lastGame();
}

void Session::run() {
    ++turn_;
    result_.reset();
    complaint_.clear();
    labelsToUndo_.clear();
    corrections_.clear();
    tables_[round_.deckId].mode = round_.mode;
    try {
        replay_->run(round_.replies, [this] { play(); });
    } catch (const std::length_error& full) {
        library_->notify({.kind = Notice::Kind::Error,
                          .text = std::string("I can't learn that: ") + full.what() + '.'});
        round_.replies.clear();
        replay_->run({}, [this] { play(); });
    }
    round_.replies.resize(replay_->exchanges().size());
    revision_ = library_->current()->revision();
    if (result_)
        finish();
    const bool teaching =
        !result_ && std::ranges::any_of(replay_->exchanges(),
                                        [](const auto& each) { return isTyped(each.prompt.kind); });
    tables_[round_.deckId].lessons[round_.mode] = teaching ? std::optional(round_) : std::nullopt;

    // A finished round is not kept: playing it again would teach its lesson twice.
    const Round next{round_.deckId, round_.mode, round_.seed + 1};
    library_->rememberRound(writeRound(result_ ? next : round_));
    library_->holdStill(!result_ && !round_.replies.empty());
}

void Session::finish() {
    Score& score = tables_[round_.deckId].score;
    ++(result_->won ? score.computer : score.player);
    if (result_->undo.empty())
        return;
    labelsToUndo_.push_back((result_->addedThing ? "learn " : "learn about ") + result_->thing);
    library_->record(result_->edit, result_->undo, labelsToUndo_.back());
}

void Session::reply(std::string_view line) {
    if (result_)
        return;
    const Prompt asked = replay_->awaited();
    round_.replies.push_back({fingerprint(asked), typedLine(line)});
    run();
    if (result_ || !isTyped(asked.kind) || fingerprint(replay_->awaited()) != fingerprint(asked))
        return;

    // The game asked again. The refused reply is dropped, or Undo would have to step over it.
    const std::string complaint = replay_->awaited().complaint;
    undo();
    complaint_ = complaint.empty() ? "Type something first, so that I can learn it." : complaint;
}

bool Session::canUndo() const {
    // Once the player has made other edits on top, the lesson is for the Tree tab to undo.
    return !round_.replies.empty() &&
           (labelsToUndo_.empty() || library_->undoLabel() == labelsToUndo_.back());
}

void Session::undo() {
    if (!canUndo())
        return;
    for (; !labelsToUndo_.empty() && canUndo(); labelsToUndo_.pop_back())
        library_->undo();
    if (!labelsToUndo_.empty())
        return;
    if (result_) {
        Score& score = tables_[round_.deckId].score;
        --(result_->won ? score.computer : score.player);
    }
    round_.replies.pop_back();
    run();
}

void Session::playAgain() {
    round_.replies.clear();
    round_.seed = static_cast<std::uint32_t>(seeds_());
    run();
}

void Session::setMode(Mode mode) {
    if (mode == round_.mode || !allow(mode))
        return;
    begin(mode);
    run();
}

void Session::correct(std::size_t difference, bool yes) {
    const std::string& question = result_->differences.at(difference).question;
    const std::string label = "correct " + result_->thing;
    if (library_->apply(correction(*library_->current(), result_->thing, question, yes), label))
        labelsToUndo_.push_back(label);
    corrections_[difference] = yes;
}

std::optional<bool> Session::corrected(std::size_t difference) const {
    const auto entry = corrections_.find(difference);
    return entry == corrections_.end() ? std::nullopt : std::optional(entry->second);
}

Path Session::path() const {
    Path path;
    for (const auto& [prompt, reply] : replay_->exchanges()) {
        if (prompt.kind == Prompt::Kind::Question && round_.mode == Mode::Classic)
            path.push_back(meansYes(reply));
        else if (prompt.kind == Prompt::Kind::NameGuess && reply != "correct")
            path.push_back(reply == "before");
    }
    return path;
}

Score Session::score() const {
    return tables_.at(round_.deckId).score;
}

} // namespace twenty
