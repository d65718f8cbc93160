#include "app/replay.hpp"

#include "knowledge/text.hpp"

namespace twenty {

bool Replay::run(std::span<const RecordedReply> replies, const std::function<void()>& game) {
    unread_ = replies;
    exchanges_.clear();
    printed_.clear();
    try {
        game();
        return true;
    } catch (const AwaitingReply&) {
        return false;
    }
}

std::string Replay::nextLine() {
    awaited_.text = trimmed(printed_);
    printed_.clear();
    if (unread_.empty() || unread_.front().prompt != fingerprint(awaited_))
        throw AwaitingReply{};
    exchanges_.push_back({awaited_, unread_.front().line});
    unread_ = unread_.subspan(1);
    return exchanges_.back().reply;
}

bool isTyped(Prompt::Kind kind) {
    using enum Prompt::Kind;
    return kind == Thing || kind == NewQuestion || kind == Name;
}

} // namespace twenty
