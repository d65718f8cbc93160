// A simulated player for Smart mode's benchmarks, and what they share besides.
#pragma once

#include <cstdio>
#include <fstream>
#include <functional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <utility>

#include "formats/formats.hpp"
#include "game/smart_game.hpp"
#include "knowledge/naming.hpp"
#include "language/text.hpp"

namespace twenty::bench {

/// Thrown where a player who doesn't teach would end the game, so that the deck stays as it was.
struct Finished {
    bool won = false;
};

/// Thinks of `thing`, and replies to the deck's questions by `replyTo`.
class Player : public UserInterface {
public:
    std::string thing;
    std::function<Reply(const std::string& question)> replyTo;

    /// Gives a question that tells `thing` from a rival. Without it the player doesn't teach.
    std::function<std::string(const std::string& rival)> distinguish;

    /// Says yes to "Keep going?" until there have been this many prompts.
    int patience = 0;

    /// Skips every follow-up question, for the shortest lesson.
    bool skips = false;

    /// Replies to a wrong guess. Without it the reply is no.
    std::function<GuessReply(const std::string& guess)> replyToWrongGuess;

    /// The questions and guesses of the last game.
    int prompts = 0;

    /// Plays one game, and says whether a guess was right.
    bool play(Game& game, std::uint32_t seed = 0) {
        prompts = 0;
        try {
            game.play(seed);
            return game.lastGame().won;
        } catch (const Finished& finished) {
            return finished.won;
        }
    }

    void print(const std::string& /*message*/) override {}
    void println(const std::string& /*message*/) override {}

    void describe(const Prompt& prompt) override {
        prompt_ = prompt;
        if (prompt.kind == Prompt::Kind::Question || prompt.kind == Prompt::Kind::Guess)
            ++prompts;
    }

    Reply nextReply() override {
        return onlyNames(prompt_.question, {thing}) ? Reply::Yes : replyTo(prompt_.question);
    }
    std::optional<Reply> nextOptionalReply() override {
        if (prompt_.kind == Prompt::Kind::SameThing)
            return Reply::No;
        return skips ? std::nullopt : std::optional(nextReply());
    }

    GuessReply nextGuessReply() override {
        if (nextBoolean())
            return GuessReply::Yes;
        return replyToWrongGuess ? replyToWrongGuess(prompt_.thing) : GuessReply::No;
    }

    bool nextBoolean() override {
        if (prompt_.kind == Prompt::Kind::KeepGoing)
            return prompts < patience;
        if (prompt_.kind == Prompt::Kind::NewAnswer || prompt_.kind == Prompt::Kind::Question) {
            // Where only yes and no are on offer, "sometimes" goes each way in turn.
            const Reply reply = nextReply();
            return reply == Reply::Sometimes ? ++tossUps_ % 2 == 0 : reply < Reply::DontKnow;
        }
        const bool right = matchKey(prompt_.thing) == matchKey(thing);
        if (right && !distinguish)
            throw Finished{true};
        return right;
    }

    std::string nextLine() override {
        if (!distinguish)
            throw Finished{false};
        return prompt_.kind == Prompt::Kind::Thing ? thing : distinguish(prompt_.rival);
    }

private:
    Prompt prompt_;
    unsigned tossUps_ = 0;
};

/// Makes `player` think of the answer that `path` leads to, replying as the path does and with
/// "don't know" off it. Where a path asks one question twice, the later reply stands.
inline void followPath(Player& player, const Tree& tree, const Path& path) {
    std::unordered_map<std::string, Reply> replies;
    NodeId node = tree.root();
    for (const bool yes : path) {
        replies[matchKey(tree.text(node))] = yes ? Reply::Yes : Reply::No;
        node = tree.child(node, yes);
    }
    player.thing = tree.text(node);
    player.replyTo = [replies = std::move(replies)](const std::string& question) {
        const auto reply = replies.find(matchKey(question));
        return reply == replies.end() ? Reply::DontKnow : reply->second;
    };
}

/// The paths to `count` answers spread evenly over the tree, or to all if it has fewer.
inline std::vector<Path> spreadOfPaths(const Tree& tree, std::size_t count) {
    const std::size_t leaves = tree.size() / 2 + 1;
    std::vector<Path> paths;
    std::size_t leaf = 0;
    forEachNode(tree, [&](NodeId id, const Path& path) {
        if (!tree.isQuestion(id) && leaf++ * count >= paths.size() * leaves)
            paths.push_back(path);
    });
    return paths;
}

inline std::string readText(const std::string& file) {
    const std::ifstream in(file, std::ios::binary);
    if (!in)
        throw std::runtime_error(file + ": it cannot be read");
    std::ostringstream text;
    text << in.rdbuf();
    return text.str();
}

inline Deck loadDeck(const std::string& file) {
    return readDeck(readText(file), {.fileName = file}).deck;
}

/// A `main` that needs at least `fewest` arguments, and reports what `run` throws.
inline int runProgram(int argc, char** argv, int fewest, const char* usage,
                      void (*run)(const std::vector<std::string>& arguments)) {
    if (argc <= fewest) {
        std::fprintf(stderr, "Usage: %s\n", usage);
        return 2;
    }
    try {
        run({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

} // namespace twenty::bench
