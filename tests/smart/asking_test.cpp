// The game in which the player asks, on a teacher's table and on the starter deck.
#include <set>

#include <catch2/catch_test_macros.hpp>

#include "game/asking/asking_game.hpp"
#include "game/modes.hpp"
#include "support/bird_table.hpp"
#include "support/scripted_interface.hpp"
#include "support/starter_deck.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

using Verdict = AskingRound::Verdict;
using enum PlayerMove::Kind;

struct Table {
    explicit Table(const Deck& deck) : known(deck), finder(known) {}

    AskingRound about(const std::string& thing) {
        return {known, finder, known.facts().things().find(thing).value(), 1};
    }

    Verdict verdictOn(const std::string& typed, const std::string& thing) {
        AskingRound round = about(thing);
        REQUIRE(round.take(finder.certain(typed).value()).empty());
        return round.turns().back().verdict;
    }

    KnownThings known;
    MoveFinder finder;
};

Table& starter() {
    static Table table(starterDeck());
    return table;
}

} // namespace

TEST_CASE("a deck is played only if it knows enough") {
    CHECK(AskingGame::canPlay(birdTable()));
    CHECK(AskingGame::canPlay(birdTable(5, 4)));
    CHECK_FALSE(AskingGame::canPlay(birdTable(4, 10)));
    CHECK_FALSE(AskingGame::canPlay(birdTable(8, 3)));
    CHECK_FALSE(AskingGame::canPlay(Deck({}, NameTree(std::vector<std::string>{"Ann"}))));
    Deck treeAlone({}, starterDeck().tree());
    ScriptedInterface ui;
    CHECK(makeGame(Mode::Asking, ui, treeAlone) == nullptr);
    CHECK_THROWS_AS(AskingGame(ui, treeAlone).play(), std::invalid_argument);
}

TEST_CASE("it thinks of every bird of a table, but of none that it hardly knows") {
    Deck deck = birdTable();
    const Path first = findNode(deck.tree(), deck.tree().root(), [&](NodeId id) {
                           return !deck.tree().isQuestion(id);
                       }).value();
    deck.apply({{lesson(placeAt(deck.tree(), first), "a dodo", "Has it died out?", true),
                 Tally{"a dodo", 1, {{"Can it swim?", {0, 4}}, {"Has it died out?", {4, 0}}}}}});
    const Deck untaught = birdTable();
    const KnownThings known(deck);
    const KnownThings before(untaught);
    std::set<std::string> chosen;
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        const std::string& thing = known.facts().things().text(known.thingFor(seed));
        CHECK(thing == before.facts().things().text(before.thingFor(seed)));
        chosen.insert(thing);
    }
    CHECK(chosen == std::set(birdNames.begin(), birdNames.end()));
    CHECK(known.questions().size() == birdTraits.size());
}

TEST_CASE("the days bring the most familiar things, each once before any returns") {
    const KnownThings& known = starter().known;
    REQUIRE(known.choices().size() >= 200);
    std::set<TextId> seen;
    for (std::uint32_t day = 0; day < known.choices().size(); ++day) {
        const TextId thing = known.thingOfDay(20'000 + day);
        CHECK(known.facts().profile(thing).familiarity == topOfScale);
        CHECK(seen.insert(thing).second);
    }
}

TEST_CASE("a date has the thing that it has in the page") {
    // tests/browser/asking.spec.js expects the same of 1 March 2026.
    const KnownThings& known = starter().known;
    CHECK(known.facts().things().text(known.thingOfDay(20'513)) == "a carrot");
}

TEST_CASE("a thing is guessed by any of its names, and a near miss is close") {
    for (const char* typed : {"sofa", "A couch.", "is it a COUCH??", "sofas", "it's a sofa!"})
        CHECK(starter().verdictOn(typed, "a sofa") == Verdict::Right);
    CHECK(starter().verdictOn("tiger", "a lion") == Verdict::Close);
    CHECK(starter().verdictOn("polar bear", "a bear") == Verdict::Close);
    CHECK(starter().verdictOn("spoon", "a lion") == Verdict::Wrong);
    CHECK(starter().verdictOn("goldfish", "a lion") == Verdict::Wrong);
}

TEST_CASE("words that are both a question and a thing mislead nobody") {
    CHECK(starter().verdictOn("bird", "an owl") == Verdict::Answered);
    CHECK(starter().verdictOn("Is it a bird?", "a bird") == Verdict::Right);
    CHECK_FALSE(starter().finder.certain("is it orange"));
    const std::vector<PlayerMove> offers = starter().finder.offers("is it orange", 3);
    CHECK(offers.front() == PlayerMove{Question, "Is it usually orange?"});
    CHECK(offers.back().kind == Guess);
    CHECK(starter().finder.offers("elefant", 3).back() == PlayerMove{Guess, "an elephant"});
    for (const std::string& junk : {std::string(), std::string("?"), std::string(100'000, 'q')})
        CHECK(starter().finder.offers(junk, 3).empty());
}

TEST_CASE("the answers are the deck's grades, and what it can't answer or has answered is free") {
    Deck deck = birdTable();
    deck.apply({{Tally{"an owl", 0, {{"Can it sing?", {0, 12}}, {"Can it swim?", {-12, 0}}}}}});
    Table table(deck);
    AskingRound round = table.about("an owl");
    CHECK(round.take({Question, "Can it sing?"}).empty());
    CHECK(round.turns().back().answer == "Sometimes.");
    CHECK(round.take({Question, "Can it sing?"}).ends_with("Can it sing? Sometimes."));
    CHECK(round.take({Question, "Can it swim?"}).starts_with("I don't know"));
    CHECK(round.take({Question, "Can it knit?"}).starts_with("I don't know"));
    CHECK(round.turnsLeft() == 19);
}

TEST_CASE("there are 20 turns, and the last can win") {
    const Deck deck = birdTable();
    Table table(deck);
    AskingRound round = table.about("an emu");
    for (std::size_t bird = 0; bird < 19; ++bird)
        round.take({Guess, birdNames.at(bird)});
    CHECK_FALSE(round.take({Hint}).empty());
    REQUIRE_FALSE(round.isOver());
    AskingRound lost = round;
    lost.take({Guess, "a kiwi"});
    CHECK((lost.isOver() && !lost.isWon()));
    round.take({Guess, "emus"});
    CHECK((round.isOver() && round.isWon()));
}

TEST_CASE("a hint costs a turn, is true, and never spells the whole name") {
    AskingRound round = starter().about("a horse");
    while (round.take({Hint}).empty()) {
    }
    REQUIRE(round.turnsLeft() == 1);
    CHECK(round.turns()[1].answer == "It starts with “h” and has 5 letters.");
    CHECK(round.turns()[3].answer == "It starts with “ho” and has 5 letters.");
    std::set<std::string> facts;
    for (const AskingRound::Turn& turn : round.turns()) {
        if (turn.grade && facts.insert(turn.asked).second)
            CHECK(gradeOf(starterDeck().facts().votes("a horse", turn.asked)) == Grade::Yes);
    }
    CHECK(facts.size() == 17);
}

TEST_CASE("ideas are always on offer, are new, and neither guess nor depend on the thing") {
    CHECK(starter().about("a horse").ideas(9) == starter().about("a spoon").ideas(9));
    AskingRound round = starter().about("a horse");
    std::size_t yeses = 0;
    while (!round.isOver()) {
        const std::vector<PlayerMove> ideas = round.ideas(3);
        REQUIRE(ideas.size() == 3);
        CHECK(ideas.front().kind == Question);
        REQUIRE(round.take(ideas.front()).empty());
        yeses += round.turns().back().grade > Grade::Sometimes ? 1 : 0;
    }
    CHECK_FALSE(round.isWon());
    // Nine in ten of all questions would get a no.
    CHECK(yeses >= 5);
}

TEST_CASE("four methods of UserInterface are enough, and only a picked question is answered") {
    Deck deck = birdTable();
    const KnownThings known(deck);
    const std::string thing = known.facts().things().text(known.thingFor(7));
    ScriptedInterface ui({"qqq", "does it swim", "1", thing});
    const auto game = makeGame(Mode::Asking, ui, deck);
    game->play(7);
    CHECK(ui.transcript.find("«qqq»\nI don't know that one, so it's free.") != std::string::npos);
    CHECK(ui.transcript.find("«does it swim»\n  1. Can it swim?\n") != std::string::npos);
    CHECK(game->lastGame().remark == "You got it in 2 turns! It was " + thing + '.');
    CHECK(game->lastGame().differences.size() == 1);
    CHECK(game->gamesWon() == 0);
    CHECK(deck == birdTable());
}

TEST_CASE("a result to share tells neither the questions nor their answers") {
    const Deck deck = birdTable();
    Table table(deck);
    AskingRound round = table.about("a robin");
    for (const std::string& trait : birdTraits)
        round.take({Question, trait});
    for (const PlayerMove& move : {PlayerMove{Hint}, {Guess, "an owl"}, {Guess, "robin"}})
        round.take(move);
    CHECK(resultToShare(round, 20'513, 3) ==
          "Twenty Questions, Mar 1, 2026\n🟦🟦🟦🟦🟦🟦🟦🟦🟦🟦\n💡🟧🎯\nGot it in 13 of 20 · 🔥 3 "
          "days");
}
