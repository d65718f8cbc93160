#include <filesystem>
#include <set>

#include <catch2/catch_test_macros.hpp>

#include "bench/people.hpp"
#include "game/question_tree.hpp"
#include "knowledge/thing_index.hpp"
#include "smart_support.hpp"

using namespace twenty;
using Kind = Prompt::Kind;

namespace {

// Every `stride`th of the things that most people know.
std::vector<std::string> familiarThings(std::size_t stride) {
    const Facts& facts = starterDeck().facts();
    std::vector<std::string> things;
    std::size_t seen = 0;
    for (TextId thing = 0; thing < facts.things().size(); ++thing)
        if (facts.profile(thing).familiarity >= 4 && seen++ % stride == 0)
            things.push_back(facts.things().text(thing));
    return things;
}

void thinkLooselyOf(bench::Player& player, const std::string& thing, std::mt19937& random) {
    player.thing = thing;
    player.replyTo = [&random, thing](const std::string& question) {
        return bench::replyFor(
            bench::loosened(bench::gradeIn(starterDeck().facts(), thing, question), random));
    };
}

} // namespace

TEST_CASE("The starter deck is large, whole and shallow") {
    const Deck& deck = starterDeck();
    const Facts& facts = deck.facts();
    CHECK(facts.things().size() >= 8000);
    CHECK(facts.questions().size() >= 700);
    CHECK(facts.size() == facts.things().size() * facts.questions().size());

    TextTable answers;
    std::size_t height = 0;
    forEachNode(deck.tree(), [&](NodeId id, const Path& path) {
        height = std::max(height, path.size());
        if (!deck.tree().isQuestion(id))
            answers.add(deck.tree().text(id));
    });
    CHECK(height <= 20);
    CHECK(answers.size() == facts.things().size());

    std::size_t named = 0;
    for (TextId thing = 0; thing < facts.things().size(); ++thing)
        named +=
            bench::gradeIn(facts, facts.things().text(thing),
                           "Does it have its own name, with a capital letter?") > Grade::Sometimes;
    CHECK(named >= 3000);
}

TEST_CASE("The starter deck wins what children pick") {
    Deck deck = starterDeck();
    Witness player;
    SmartGame game(player, deck);
    const ThingIndex index(deck.facts().things(), deck.facts());
    for (const char* name : {"Pikachu", "Minecraft", "Spider-Man", "Lego", "T. rex", "axolotl",
                             "Australia", "poop", "bottle", "jacket", "stove", "puppy"}) {
        CAPTURE(name);
        const std::vector<NamedThing> called = index.find(name);
        REQUIRE_FALSE(called.empty());
        player.thinkOf(deck.facts().things().text(called.front().thing));
        CHECK(player.play(game));
    }
}

TEST_CASE("The win rate has a floor, against replies as loose as people's") {
    Deck deck = starterDeck();
    bench::Player player;
    SmartGame game(player, deck);
    std::mt19937 random(1);
    const std::vector<std::string> things = familiarThings(6);
    std::size_t won = 0;
    for (const std::string& thing : things) {
        thinkLooselyOf(player, thing, random);
        won += player.play(game) ? 1 : 0;
    }
    CAPTURE(won, things.size());
    CHECK(100 * won >= 65 * things.size());
}

TEST_CASE("The win rate has a floor, against people's own answers") {
    const std::string folder = "../shared/data/people";
    if (!std::filesystem::exists(folder))
        SKIP("there is no " + folder);
    Deck deck = starterDeck();
    const bench::People people(starterDeck().facts(), folder, "tools/bench/more_pairs.tsv");
    CHECK(people.nouns.size() >= 420);
    bench::Player player;
    SmartGame game(player, deck);
    std::mt19937 random(1);
    std::size_t games = 0;
    std::size_t won = 0;
    for (std::size_t place = 0; place < people.nouns.size(); place += 3, ++games) {
        player.thing = people.nouns[place].thing;
        player.replyTo = [&](const std::string& question) {
            return bench::replyFor(people.rating(people.nouns[place], question, random));
        };
        won += player.play(game) ? 1 : 0;
    }
    CAPTURE(won, games);
    CHECK(100 * won >= 73 * games);
}

TEST_CASE("The shortest lesson pays off in the next game, taught in either mode") {
    Deck deck = starterDeck();
    bench::Player player;
    SmartGame smart(player, deck);
    QuestionTree classic(player, deck);
    std::mt19937 random(1);
    const std::vector<std::string> things = familiarThings(50);
    std::size_t inSmart = 0;
    std::size_t inClassic = 0;
    for (const std::string& thing : things) {
        thinkLooselyOf(player, thing, random);
        inSmart += lessonPaysOff(deck, player, smart, smart) ? 1 : 0;
        inClassic += lessonPaysOff(deck, player, classic, smart) ? 1 : 0;
    }
    CAPTURE(inSmart, inClassic, things.size());
    // This player slips far more than people do, so the floors lie below the measured rates.
    CHECK(100 * inSmart >= 75 * things.size());
    CHECK(100 * inClassic >= 65 * things.size());
    CHECK((deck == starterDeck()));
}

TEST_CASE("A thing taught in Classic is found in Smart mode by the player's own question") {
    Deck deck = starterDeck();
    Witness player;
    const std::string own = "Does it make mist?";
    player.thinkOf("a swamp cooler", starterDeck(), "a fan");
    player.replyTo = [&, asFan = player.replyTo](const std::string& question) {
        return question == own ? Reply::Yes : asFan(question);
    };
    player.teach(own);
    QuestionTree classic(player, deck);
    REQUIRE_FALSE(player.play(classic));

    player.distinguish = nullptr;
    SmartGame smart(player, deck);
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        player.seen.clear();
        CHECK(player.play(smart, seed));
        CHECK(std::ranges::count(player.texts(), own) == 1);
    }
}

TEST_CASE("A question is not asked once the player has as good as answered it") {
    const std::pair<std::string, std::string> rules[] = {
        {"Does it have four legs?", "Does it have legs?"},
        {"Is it in the dog family?", "Is it in the cat family?"},
        {"Is it bigger than a car?", "Is it bigger than a loaf of bread?"},
        {"Is it a bird?", "Is it a fish?"}};
    Deck deck = starterDeck();
    Witness player;
    SmartGame game(player, deck);
    std::set<std::string> rulesTried;
    for (const char* like : {"a dog", "a wolf", "a fox", "a horse", "a bus", "a duck", "an owl"}) {
        for (std::uint32_t seed = 0; seed < 3; ++seed) {
            player.thinkOf("no known thing", starterDeck(), like);
            player.play(game, seed);
            const std::vector<std::string> texts = player.texts();
            for (const auto& [given, follows] : rules) {
                const auto asked = std::ranges::find(texts, given);
                if (asked == texts.end() || player.replyTo(given) != Reply::Yes)
                    continue;
                CAPTURE(like, given);
                rulesTried.insert(given);
                CHECK(std::find(asked, texts.end(), follows) == texts.end());
            }
        }
    }
    CHECK(rulesTried.size() >= 3);
}

TEST_CASE("Close leads from a superhero to Spider-Man") {
    Deck deck = starterDeck();
    Witness player;
    player.patience = 30;
    SmartGame game(player, deck);
    player.thinkOf("Spider-Man", starterDeck(), "a superhero");
    bool wasClose = false;
    player.replyTo = [&](const std::string& question) {
        return bench::replyFor(
            bench::gradeIn(deck.facts(), wasClose ? "Spider-Man" : "a superhero", question));
    };
    player.replyToWrongGuess = [&](const std::string& guess) {
        wasClose = wasClose || guess == "a superhero";
        return guess == "a superhero" ? GuessReply::Close : GuessReply::No;
    };
    CHECK(player.play(game));
    CHECK(wasClose);
}
