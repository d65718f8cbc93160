// What a topic saves. The things are the rated nouns that lie in it, and each is played with the
// topic and without, by a player who gives people's ratings and by one who gives the deck's grades.
#include "knowledge/topics.hpp"
#include "people.hpp"

namespace twenty::bench {
namespace {

void measureTopic(const std::vector<std::string>& arguments) {
    Deck deck = loadDeck(arguments[0]);
    const Facts& facts = deck.facts();
    const People people(facts, arguments[1], arguments[2]);
    const DeckTopic* topic = topicNamed(arguments[3]);
    if (topic == nullptr)
        throw std::invalid_argument("there is no such topic");
    Player player;
    SmartGame game(player, deck);

    const auto measure = [&](bool inTopic, bool isExact) {
        game.confineTo(inTopic ? topic->scope : Scope{});
        std::mt19937 random(1);
        double games = 0;
        double wins = 0;
        double promptsOfWins = 0;
        for (const People::Noun& noun : people.nouns) {
            if (!isInScope(facts, *facts.things().find(noun.thing), topic->scope))
                continue;
            player.thing = noun.thing;
            player.replyTo = [&](const std::string& question) {
                return replyFor(isExact ? gradeIn(facts, noun.thing, question)
                                        : people.rating(noun, question, random));
            };
            const bool won = player.play(game, static_cast<std::uint32_t>(++games));
            wins += won ? 1 : 0;
            promptsOfWins += won ? player.prompts : 0;
        }
        std::printf("{\"inTopic\": %s, \"replies\": \"%s\", \"games\": %.0f, \"won\": %.3f, "
                    "\"promptsWhenWon\": %.1f}\n",
                    inTopic ? "true" : "false", isExact ? "exact" : "people's", games, wins / games,
                    promptsOfWins / wins);
    };
    for (const bool isExact : {true, false})
        for (const bool inTopic : {true, false})
            measure(inTopic, isExact);
}

} // namespace
} // namespace twenty::bench

int main(int argc, char** argv) {
    using namespace twenty::bench;
    return runProgram(argc, argv, 4, "smart_topics DECK PEOPLE_FOLDER MORE_PAIRS TOPIC",
                      measureTopic);
}
