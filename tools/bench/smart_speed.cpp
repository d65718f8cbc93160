// How long a player waits for Smart mode, on each deck and on a tree ten times the last one.
// As in the page, the game is played again from its start after each reply.
#include <algorithm>
#include <chrono>

#include "smart_player.hpp"

namespace twenty::bench {
namespace {

constexpr std::size_t games = 20;
constexpr int copies = 10;

struct Waiting {};

// Gives a set number of replies, and then leaves the game waiting.
class ReplayingPlayer : public Player {
public:
    int repliesGiven = 0;

    void describe(const Prompt& prompt) override {
        Player::describe(prompt);
        if (prompts > repliesGiven)
            throw Waiting{};
    }
};

// The time up to the next prompt, or nothing if the game has ended.
std::optional<double> millisecondsToPrompt(ReplayingPlayer& player, SmartGame& game) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    try {
        player.play(game);
        return std::nullopt;
    } catch (const Waiting&) {
        return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    }
}

double quantile(std::vector<double> times, double share) {
    std::ranges::sort(times);
    const auto place = static_cast<std::size_t>(share * static_cast<double>(times.size()));
    return times.empty() ? 0 : times[place];
}

void measureDeck(const std::string& name, Deck& deck) {
    ReplayingPlayer player;
    SmartGame game(player, deck);
    const double first = millisecondsToPrompt(player, game).value_or(0);
    std::vector<double> openings;
    std::vector<double> steps;
    for (const Path& path : spreadOfPaths(deck.tree(), games)) {
        followPath(player, deck.tree(), path);
        // Every other player answers everything, which makes for long games.
        if (openings.size() % 2 == 1)
            player.replyTo = [onPath = player.replyTo](const std::string& question) {
                return onPath(question) == Reply::Yes ? Reply::Yes : Reply::No;
            };
        deck.apply({{Tally{player.thing, 1, {}}}});
        if (openings.size() % 2 == 1) {
            const std::string thing = "lesson " + std::to_string(openings.size());
            deck.apply({{lesson(placeAt(deck.tree(), path), thing, "Is it " + thing + '?', true)}});
        }
        player.repliesGiven = 0;
        openings.push_back(millisecondsToPrompt(player, game).value_or(0));
        for (++player.repliesGiven; const auto time = millisecondsToPrompt(player, game);
             ++player.repliesGiven)
            steps.push_back(*time);
    }
    std::printf("{\"deck\": \"%s\", \"nodes\": %zu, \"firstQuestionMs\": %.1f, "
                "\"afterGameMs\": %.1f, \"medianStepMs\": %.2f, \"slowStepMs\": %.2f}\n",
                name.c_str(), deck.tree().size(), first, quantile(openings, 0.75),
                quantile(steps, 0.5), quantile(steps, 0.99));
}

// Copies of `tree`, each with texts of its own, under a few new questions.
Tree multiplied(const Tree& tree) {
    Tree whole;
    std::vector<NodeId> tops;
    for (int copy = 0; copy < copies; ++copy) {
        tops.push_back(addBranch(whole, tree, tree.root()));
        forEachNode(whole, tops.back(), [&](NodeId id, const Path&) {
            whole.reword(id, std::to_string(copy) + ' ' + std::string(whole.text(id)));
        });
    }
    for (std::size_t pair = 0; pair + 1 < tops.size(); pair += 2)
        tops.push_back(whole.addQuestion("Is it in part " + std::to_string(pair) + '?', tops[pair],
                                         tops[pair + 1]));
    return subtree(whole, tops.back());
}

void measureSpeed(const std::vector<std::string>& files) {
    Deck deck;
    for (const std::string& file : files) {
        deck = loadDeck(file);
        measureDeck(file.substr(file.find_last_of("/\\") + 1), deck);
    }
    Deck larger({}, multiplied(deck.tree()));
    measureDeck("ten times the last tree", larger);
}

} // namespace
} // namespace twenty::bench

int main(int argc, char** argv) {
    using namespace twenty::bench;
    return runProgram(argc, argv, 1, "smart_speed DECK...", measureSpeed);
}
