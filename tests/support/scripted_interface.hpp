// A UserInterface that gives set replies and keeps a transcript, with the replies in «».
#pragma once

#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "game/user_interface.hpp"

namespace twenty {

/// Thrown when a game asks for more replies than the script has.
struct ScriptEnded {};

class ScriptedInterface : public UserInterface {
public:
    explicit ScriptedInterface(std::deque<std::string> script = {}) : replies(std::move(script)) {}

    void print(const std::string& message) override { transcript += message; }
    void println(const std::string& message) override { transcript += message + '\n'; }
    bool nextBoolean() override { return meansYes(nextLine()); }
    void describe(const Prompt& prompt) override { prompts.push_back(prompt); }

    std::string nextLine() override {
        if (replies.empty())
            throw ScriptEnded{};
        std::string reply = std::move(replies.front());
        replies.pop_front();
        transcript += "«" + reply + "»\n";
        return reply;
    }

    std::deque<std::string> replies;
    std::string transcript;
    std::vector<Prompt> prompts;
};

} // namespace twenty
