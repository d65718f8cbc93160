// How soon Smart mode finds a player who answers as one leaf's path does, and "don't know" off it.
#include "smart_player.hpp"

namespace twenty::bench {
namespace {

constexpr int patience = 60;

void measurePaths(const std::vector<std::string>& arguments) {
    Deck deck = loadDeck(arguments[0]);
    const auto paths =
        spreadOfPaths(deck.tree(), arguments.size() > 1 ? std::stoul(arguments[1]) : 1000);
    Player player;
    player.patience = patience;
    SmartGame game(player, deck);

    double found = 0;
    double foundIn20 = 0;
    double prompts = 0;
    double classicPrompts = 0;
    for (const Path& path : paths) {
        followPath(player, deck.tree(), path);
        const bool won = player.play(game);
        found += won ? 1 : 0;
        foundIn20 += won && player.prompts <= 20 ? 1 : 0;
        prompts += player.prompts;
        classicPrompts += static_cast<double>(path.size() + 1);
    }
    const auto games = static_cast<double>(paths.size());
    std::printf("{\"games\": %zu, \"found\": %.3f, \"foundIn20\": %.3f, \"meanPrompts\": %.1f, "
                "\"classicMeanPrompts\": %.1f}\n",
                paths.size(), found / games, foundIn20 / games, prompts / games,
                classicPrompts / games);
}

} // namespace
} // namespace twenty::bench

int main(int argc, char** argv) {
    using namespace twenty::bench;
    return runProgram(argc, argv, 1, "smart_paths TREE [GAMES]", measurePaths);
}
