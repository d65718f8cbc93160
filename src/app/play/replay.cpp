#include "app/play/replay.hpp"

#include <algorithm>
#include <utility>

#include "language/text.hpp"

namespace twenty {
namespace {

// A lesson asks its follow-ups in order of need, and a child tires after a few.
constexpr std::size_t followUpsWanted = 3;

} // namespace

std::optional<GameResult> Replay::run(Game& game, const Round& round) {
    unread_ = round.replies;
    exchanges_.clear();
    printed_.clear();
    try {
        return game.rehearse(round.seed);
    } catch (const AwaitingReply&) {
        return std::nullopt;
    }
}

std::size_t Replay::count(Prompt::Kind kind) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        exchanges_, [&](const Exchange& exchange) { return exchange.prompt.kind == kind; }));
}

bool Replay::cameTo(Prompt::Kind kind) const {
    return awaited_.kind == kind || count(kind) > 0;
}

std::size_t Replay::promptsAsked() const {
    using enum Prompt::Kind;
    return count(Question) + count(Guess) + count(NameGuess);
}

bool Replay::asksAgain() const {
    return !exchanges_.empty() && fingerprint(exchanges_.back().prompt) == fingerprint(awaited_) &&
           (exchanges_.back().wasTyped() || awaited_.kind == Prompt::Kind::Move);
}

const AnyReply& Replay::peek() {
    awaited_.text = trimmed(printed_);
    if (unread_.empty() || unread_.front().prompt != fingerprint(awaited_))
        throw AwaitingReply{};
    return unread_.front().reply;
}

void Replay::accept(AnyReply reply) {
    exchanges_.push_back({awaited_, std::move(reply)});
    unread_ = unread_.subspan(1);
    printed_.clear();
}

// A stored round of version 1 doesn't mark typed lines, so a thing called "no" reads as a button.
std::string Replay::nextLine() {
    std::string line = wordsOf(peek());
    accept(line);
    return line;
}

std::optional<Reply> Replay::nextOptionalReply() {
    // One that has a node is needed to find the thing's place.
    if (unread_.empty() && awaited_.kind == Prompt::Kind::FollowUp && awaited_.node == noNode &&
        count(Prompt::Kind::FollowUp) >= followUpsWanted)
        return std::nullopt;
    if (!std::holds_alternative<Skip>(peek()))
        return take<Reply>();
    accept(Skip{});
    return std::nullopt;
}

GuessReply Replay::nextGuessReply() {
    if (!std::holds_alternative<Close>(peek()))
        return take<Reply>() == Reply::Yes ? GuessReply::Yes : GuessReply::No;
    accept(Close{});
    return GuessReply::Close;
}

} // namespace twenty
