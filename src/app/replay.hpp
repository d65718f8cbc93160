// A UserInterface for a front end that cannot block. It hands a game the recorded replies and, when
// none is left, notes what is awaited and unwinds the game with a private exception.
#pragma once

#include <functional>
#include <span>

#include "app/round.hpp"

namespace twenty {

struct Exchange {
    Prompt prompt;
    std::string reply;
};

class Replay : public UserInterface {
public:
    /// Runs `game` from its start, and returns true if it finished. It stops at the first reply
    /// that was given to another prompt. Throws what `game` itself throws.
    bool run(std::span<const RecordedReply> replies, const std::function<void()>& game);

    /// The prompts that the last run answered.
    const std::vector<Exchange>& exchanges() const { return exchanges_; }

    /// The prompt at which the last run stopped. Its text is whatever the game printed for it.
    const Prompt& awaited() const { return awaited_; }

    void print(const std::string& message) override { printed_ += message; }
    void println(const std::string& /*message*/) override { printed_.clear(); }
    std::string nextLine() override;
    bool nextBoolean() override { return meansYes(nextLine()); }
    void describe(const Prompt& prompt) override { awaited_ = prompt; }

private:
    struct AwaitingReply {};

    std::span<const RecordedReply> unread_;
    std::vector<Exchange> exchanges_;
    Prompt awaited_;
    std::string printed_; ///< Since the last line ended.
};

/// Whether the player replies to this kind of prompt by typing.
bool isTyped(Prompt::Kind kind);

} // namespace twenty
