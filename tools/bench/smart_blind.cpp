// How often Smart mode wins within 20 prompts against replies written without sight of the deck.
// The header of tests/data/blind_replies_1.txt gives their format.
#include <map>

#include "smart_player.hpp"

namespace twenty::bench {
namespace {

constexpr std::uint32_t otherSeeds = 10;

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
                throw std::runtime_error(file + (": no question has the key " + key));
            scripts.back().replies[questions.at(key)] = reply;
        }
    }
}

void measureBlind(const std::vector<std::string>& arguments) {
    Deck deck = loadDeck(arguments[0]);
    const auto questions = questionsByKey(arguments[1]);
    std::vector<Script> scripts;
    for (std::size_t file = 2; file < arguments.size(); ++file)
        readScripts(arguments[file], questions, scripts);

    Player player;
    SmartGame game(player, deck);
    double won = 0;
    double wonWithOtherSeeds = 0;
    double prompts = 0;
    for (std::uint32_t seed = 0; seed <= otherSeeds; ++seed) {
        for (const Script& script : scripts) {
            player.thing = script.thing;
            player.replyTo = [&](const std::string& question) {
                const auto reply = script.replies.find(question);
                return reply == script.replies.end() ? Reply::No : reply->second;
            };
            if (player.play(game, seed)) {
                ++(seed == 0 ? won : wonWithOtherSeeds);
                prompts += player.prompts;
            } else if (seed == 0) {
                std::fprintf(stderr, "lost: %s\n", script.thing.c_str());
            }
        }
    }
    const auto things = static_cast<double>(scripts.size());
    std::printf("{\"things\": %zu, \"won\": %.3f, \"wonWithOtherSeeds\": %.3f, "
                "\"meanPromptsToWin\": %.1f}\n",
                scripts.size(), won / things, wonWithOtherSeeds / (things * otherSeeds),
                prompts / (won + wonWithOtherSeeds));
}

} // namespace
} // namespace twenty::bench

int main(int argc, char** argv) {
    using namespace twenty::bench;
    return runProgram(argc, argv, 3, "smart_blind DECK QUESTIONS REPLIES...", measureBlind);
}
