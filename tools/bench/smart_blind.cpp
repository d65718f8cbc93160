// How often Smart mode wins within 20 prompts against replies written without sight of the deck.
// The header of tests/data/blind_replies_1.txt gives their format.
#include <map>
#include <random>

#include "smart_player.hpp"

namespace twenty::bench {
namespace {

struct Script {
    std::string thing;
    std::map<std::string, Reply> replies; // By question.
};

std::vector<std::string> linesOf(const std::string& file) {
    std::vector<std::string> lines;
    std::istringstream in(readText(file));
    for (std::string line; std::getline(in, line);)
        if (!trimmed(line).empty() && !line.starts_with('#'))
            lines.push_back(line);
    return lines;
}

std::map<std::string, std::string> questionsByKey(const std::string& file) {
    std::map<std::string, std::string> questions;
    for (const std::string& line : linesOf(file))
        questions[line.substr(0, line.find(':'))] = trimmed(line.substr(line.find(':') + 1));
    return questions;
}

Reply takeReply(std::string& word) {
    const std::size_t mark = std::string_view("+?-").find(word.back());
    if (mark == std::string_view::npos)
        return Reply::Yes;
    word.pop_back();
    return static_cast<Reply>(static_cast<std::size_t>(Reply::Probably) + mark);
}

Reply opposite(Reply reply) {
    return static_cast<Reply>(static_cast<int>(Reply::No) - static_cast<int>(reply));
}

void readScripts(const std::string& file, const std::map<std::string, std::string>& questions,
                 std::vector<Script>& scripts) {
    for (const std::string& line : linesOf(file)) {
        const bool continues = line.starts_with("+ ") && !scripts.empty();
        const std::size_t start = continues ? 1 : line.find(':');
        if (!continues)
            scripts.push_back({line.substr(0, start), {}});
        std::istringstream words(line.substr(start + 1));
        for (std::string key; words >> key;) {
            const Reply reply = takeReply(key);
            if (!questions.contains(key))
                throw std::runtime_error(
                    std::string(file).append(": no question has the key ").append(key));
            scripts.back().replies[questions.at(key)] = reply;
        }
    }
}

// Plays each script with each seed. `slips` is the share of replies that are turned round.
void measure(const char* name, Deck& deck, const std::vector<Script>& scripts,
             const std::vector<std::uint32_t>& seeds, double slips) {
    Player player;
    SmartGame game(player, deck);
    std::mt19937 random(seeds.front());
    double won = 0;
    double prompts = 0;
    for (const std::uint32_t seed : seeds) {
        for (const Script& script : scripts) {
            player.thing = script.thing;
            player.replyTo = [&](const std::string& question) {
                const auto found = script.replies.find(question);
                const Reply reply = found == script.replies.end() ? Reply::No : found->second;
                return std::bernoulli_distribution(slips)(random) ? opposite(reply) : reply;
            };
            if (player.play(game, seed)) {
                ++won;
                prompts += player.prompts;
            }
        }
    }
    const std::size_t games = seeds.size() * scripts.size();
    std::printf(
        "{\"replies\": \"%s\", \"games\": %zu, \"won\": %.3f, \"meanPromptsToWin\": %.1f}\n", name,
        games, won / static_cast<double>(games), prompts / won);
}

void measureBlind(const std::vector<std::string>& arguments) {
    Deck deck = loadDeck(arguments[0]);
    const auto questions = questionsByKey(arguments[1]);
    std::vector<Script> scripts;
    for (std::size_t file = 2; file < arguments.size(); ++file)
        readScripts(arguments[file], questions, scripts);

    const std::vector<std::uint32_t> otherSeeds{1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    measure("as written", deck, scripts, {0}, 0);
    measure("as written, other openings", deck, scripts, otherSeeds, 0);
    measure("one in ten turned round", deck, scripts, otherSeeds, 0.1);
}

} // namespace
} // namespace twenty::bench

int main(int argc, char** argv) {
    using namespace twenty::bench;
    return runProgram(argc, argv, 3, "smart_blind DECK QUESTIONS REPLIES...", measureBlind);
}
