// How often a named thing is won: a person, a character, a place or a brand. One player replies
// with the deck's grades spoilt as people spoil them, and "don't know" one time in seven. Another
// gives the grades exactly, which shows how soon the game guesses what it knows.
#include "people.hpp"

namespace twenty::bench {
namespace {

constexpr unsigned repliesForEachShrug = 7;

struct Score {
    double games = 0;
    double wins = 0;
    double promptsOfWins = 0;
    double questions = 0;
    double outOfScope = 0;

    void print(const char* name) const {
        std::printf("{\"of\": \"%s\", \"games\": %.0f, \"won\": %.3f, \"promptsWhenWon\": %.1f, "
                    "\"outOfScope\": %.3f}\n",
                    name, games, wins / games, promptsOfWins / wins, outOfScope / questions);
    }
};

template <class ReplyTo>
Score score(Deck& deck, const std::vector<std::string>& things, ReplyTo replyTo) {
    Score sum;
    Player player;
    SmartGame game(player, deck);
    player.replyTo = [&](const std::string& question) {
        ++sum.questions;
        sum.outOfScope += makesSense(deck.facts(), player.thing, question) ? 0 : 1;
        return replyTo(player.thing, question);
    };
    for (const std::string& thing : things) {
        player.thing = thing;
        ++sum.games;
        if (player.play(game)) {
            ++sum.wins;
            sum.promptsOfWins += player.prompts;
        }
    }
    return sum;
}

void measureNamed(const std::vector<std::string>& arguments) {
    Deck deck = loadDeck(arguments[0]);
    const Facts& facts = deck.facts();
    const People people(facts, arguments[1], arguments[2]);
    const std::size_t stride = arguments.size() > 3 ? std::stoul(arguments[3]) : 1;
    std::mt19937 random(1);
    const auto spoilt = [&](const std::string& thing, const std::string& question) {
        return random() % repliesForEachShrug == 0
                   ? Reply::DontKnow
                   : replyFor(people.rating({thing, {}}, question, random));
    };
    const auto exact = [&](const std::string& thing, const std::string& question) {
        return replyFor(gradeIn(facts, thing, question));
    };
    score(deck, namedThings(facts, 1, stride), spoilt).print("all, spoilt");
    score(deck, namedThings(facts, 4, 1), spoilt).print("familiar, spoilt");
    score(deck, namedThings(facts, 1, stride), exact).print("all, exact");
    score(deck, namedThings(facts, 4, 1), exact).print("familiar, exact");
}

} // namespace
} // namespace twenty::bench

int main(int argc, char** argv) {
    using namespace twenty::bench;
    return runProgram(argc, argv, 3, "smart_named DECK PEOPLE_FOLDER MORE_PAIRS [EVERY_NTH]",
                      measureNamed);
}
