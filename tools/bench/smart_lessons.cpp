// How often a lesson pays off at once. Each of people's nouns is taken out of the deck, taught with
// the shortest lesson, and played again in Smart mode, all by the careful player of people.py. It
// is also taught as the page teaches, and then played in Classic by a player who keeps to their
// replies.
#include "game/question_tree.hpp"
#include "people.hpp"
#include <map>

namespace twenty::bench {
namespace {

// Answers the follow-ups that the page would show, and counts the prompts of a lesson.
class PagePlayer : public Player {
public:
    int taps = 0;

    void describe(const Prompt& prompt) override {
        Player::describe(prompt);
        followUps_ = prompt.kind == Prompt::Kind::Thing ? 0 : followUps_;
        skips = prompt.kind == Prompt::Kind::FollowUp && ++followUps_ > 3 && prompt.node == noNode;
        taps = prompt.kind == Prompt::Kind::Thing ? 1 : taps + (skips ? 0 : 1);
    }

private:
    int followUps_ = 0;
};

struct InClassic {
    bool isFound = false;
    int taps = 0;
    int prompts = 0;
};

InClassic taughtForClassic(Deck& deck, const Player& careful) {
    std::map<std::string, Reply> said{{"Is it what I was thinking of?", Reply::Yes}};
    PagePlayer player;
    player.thing = careful.thing;
    player.replyTo = [&](const std::string& question) {
        return said.try_emplace(question, careful.replyTo(question)).first->second;
    };
    player.distinguish = [own = said.begin()->first](const std::string&) { return own; };
    const Edit puttingBack = deck.apply(takingOut(deck, player.thing));
    SmartGame smart(player, deck);
    player.play(smart);
    InClassic outcome{.taps = player.taps};
    player.distinguish = nullptr;
    QuestionTree classic(player, deck);
    outcome.isFound = player.play(classic);
    outcome.prompts = player.prompts;
    deck.apply(smart.lastGame().undo);
    deck.apply(puttingBack);
    return outcome;
}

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
    double found = 0;
    double taps = 0;
    double prompts = 0;
    int mostTaps = 0;
    for (std::size_t place = 0; place < people.nouns.size(); place += stride) {
        const People::Noun& noun = people.nouns[place];
        player.thing = noun.thing;
        player.replyTo = [&](const std::string& question) {
            return replyFor(people.rating(noun, question, random));
        };
        ++games;
        inSmart += lessonPaysOff(deck, player, smart, smart) ? 1 : 0;
        inClassic += lessonPaysOff(deck, player, classic, smart) ? 1 : 0;
        const InClassic outcome = taughtForClassic(deck, player);
        found += outcome.isFound ? 1 : 0;
        taps += outcome.taps;
        prompts += outcome.prompts;
        mostTaps = std::max(mostTaps, outcome.taps);
    }
    std::printf("{\"things\": %.0f, \"taughtInSmart\": %.3f, \"taughtInClassic\": %.3f, "
                "\"foundInClassic\": %.3f, \"promptsInClassic\": %.1f, \"taps\": %.1f, "
                "\"mostTaps\": %d}\n",
                games, inSmart / games, inClassic / games, found / games, prompts / games,
                taps / games, mostTaps);
}

} // namespace
} // namespace twenty::bench

int main(int argc, char** argv) {
    using namespace twenty::bench;
    return runProgram(argc, argv, 3, "smart_lessons DECK PEOPLE_FOLDER MORE_PAIRS [EVERY_NTH]",
                      measureLessons);
}
