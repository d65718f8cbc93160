#include "app/play/replay.hpp"

#include <utility>

#include "language/text.hpp"

namespace twenty {

bool Replay::run(std::span<const RecordedReply> replies, const std::function<void()>& game) {
    unread_ = replies;
    exchanges_.clear();
    hasMoreToAsk_ = false;
    printed_.clear();
    try {
        game();
        return true;
    } catch (const AwaitingReply&) {
        return false;
    }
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

// The game doesn't wait for this reply, so that a lesson is stored without another tap.
bool Replay::offersMore() {
    hasMoreToAsk_ = unread_.empty() || !std::holds_alternative<TellMore>(unread_.front().reply);
    if (hasMoreToAsk_)
        return false;
    awaited_ = {.kind = Prompt::Kind::FollowUp, .text = "Tell me more"};
    accept(TellMore{});
    return true;
}

} // namespace twenty
