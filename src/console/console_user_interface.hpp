// Plays a game over standard input and output.
#pragma once

#include <string>

#include "game/user_interface.hpp"

namespace twenty {

/// Thrown for a reply that will never come: after the end of input, Ctrl-C, SIGTERM or a hang-up.
struct InputEnded {};

class ConsoleUserInterface : public UserInterface {
public:
    /// From here on, those signals end the input instead of the program.
    ConsoleUserInterface();

    void print(const std::string& message) override;
    void println(const std::string& message) override;

    /// Each throws InputEnded.
    std::string nextLine() override;
    bool nextBoolean() override;

    /// The end of input counts as `skip`, so that the lesson before these questions is kept.
    std::optional<Reply> nextOptionalReply() override;

    /// Each prints `prompt` and a space, reads the reply, and throws InputEnded.
    bool confirm(const std::string& prompt);
    std::string askForFileName();

    /// Whether a person is there to answer a prompt that a script would not expect.
    bool isAttended() const;

private:
    bool readMore();

    std::string unread_;
    std::size_t next_ = 0;
    bool ended_ = false;
};

} // namespace twenty
