// How often a lesson pays off at once. Each of people's nouns is taken out of the deck, taught with
// the shortest lesson, and played again in Smart mode, all by the careful player of people.py.
#include "game/question_tree.hpp"
#include "people.hpp"

namespace twenty::bench {
namespace {

void measureLessons(const std::vector<std::string>& arguments) {
    Deck deck = loadDeck(arguments[0]);
    const Facts whole = deck.facts();
    const People people(whole, arguments[1], arguments[2]);
    const std::size_t stride = arguments.size() > 3 ? std::stoul(arguments[3]) : 1;
    std::mt19937 random(1);
    Player player;
    SmartGame smart(player, deck);
    QuestionTree classic(player, deck);
    double games = 0;
    double inSmart = 0;
    double inClassic = 0;
    for (std::size_t place = 0; place < people.nouns.size(); place += stride) {
        const People::Noun& noun = people.nouns[place];
        player.thing = noun.thing;
        player.replyTo = [&](const std::string& question) {
            return replyFor(people.rating(noun, question, random));
        };
        ++games;
        inSmart += lessonPaysOff(deck, player, smart, smart) ? 1 : 0;
        inClassic += lessonPaysOff(deck, player, classic, smart) ? 1 : 0;
    }
    std::printf("{\"things\": %.0f, \"taughtInSmart\": %.3f, \"taughtInClassic\": %.3f}\n", games,
                inSmart / games, inClassic / games);
}

} // namespace
} // namespace twenty::bench

int main(int argc, char** argv) {
    using namespace twenty::bench;
    return runProgram(argc, argv, 3, "smart_lessons DECK PEOPLE_FOLDER MORE_PAIRS [EVERY_NTH]",
                      measureLessons);
}
