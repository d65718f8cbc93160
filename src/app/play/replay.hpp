// A UserInterface for a front end that cannot block. It hands a game the recorded replies and, when
// none is left, notes what is awaited and unwinds the game with a private exception.
#pragma once

#include <optional>
#include <span>

#include "app/play/round.hpp"

namespace twenty {

struct Exchange {
    Prompt prompt;
    AnyReply reply;

    bool was(const AnyReply& other) const { return reply == other; }
    bool wasTyped() const { return std::holds_alternative<std::string>(reply); }
};

class Replay : public UserInterface {
public:
    /// Plays `round` from its start, and returns its ending if it has one. That changes neither the
    /// deck nor the game. It stops at the first reply that was given to another prompt, or is not
    /// what the game can take. `game` must speak to this interface.
    std::optional<GameResult> run(Game& game, const Round& round);

    /// The prompts that the last run answered.
    const std::vector<Exchange>& exchanges() const { return exchanges_; }

    /// The prompt at which the last run stopped. Its text is whatever the game printed for it.
    const Prompt& awaited() const { return awaited_; }

    /// Whether the last run came to a prompt of this kind, answered or not.
    bool cameTo(Prompt::Kind kind) const;

    /// The questions and guesses that the last run answered.
    std::size_t promptsAsked() const;

    /// Whether the awaited prompt is the one that the last typed reply was given to.
    bool asksAgain() const;

    void print(const std::string& message) override { printed_ += message; }
    void println(const std::string& /*message*/) override { printed_.clear(); }
    std::string nextLine() override;
    bool nextBoolean() override { return take<Reply>() == Reply::Yes; }
    Reply nextReply() override { return take<Reply>(); }
    std::optional<Reply> nextOptionalReply() override;
    NameReply nextNameReply() override { return take<NameReply>(); }
    GuessReply nextGuessReply() override;
    PlayerMove nextMove(const AskingRound& /*round*/) override { return take<PlayerMove>(); }
    void describe(const Prompt& prompt) override { awaited_ = prompt; }

private:
    struct AwaitingReply {};

    std::size_t count(Prompt::Kind kind) const;

    /// The next recorded reply. Unwinds the game if there is none for this prompt.
    const AnyReply& peek();
    void accept(AnyReply reply);

    template <class Wanted>
    Wanted take() {
        const Wanted* reply = std::get_if<Wanted>(&peek());
        if (reply == nullptr)
            throw AwaitingReply{};
        accept(*reply);
        return *reply;
    }

    std::span<const RecordedReply> unread_;
    std::vector<Exchange> exchanges_;
    Prompt awaited_;
    std::string printed_; ///< Since the last line ended.
};

} // namespace twenty
