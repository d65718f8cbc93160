#include <stdexcept>

#include <catch2/catch_test_macros.hpp>

#include "game/name_game.hpp"
#include "game/question_tree.hpp"
#include "support/scripted_interface.hpp"

using namespace twenty;

namespace {

using Names = std::vector<std::string>;

Deck fourNames() {
    return {{}, NameTree(Names{"Maria", "David", "Sam", "Emma"})};
}

} // namespace

TEST_CASE("a name that the game lacks is inserted where it belongs") {
    Deck deck = fourNames();
    ScriptedInterface ui({"before", "b", "Álvaro"});
    NameGame game(ui, deck);
    game.play();
    CHECK(ui.transcript == "Is it Maria, or does it come before or after? «before»\n"
                           "Is it David, or does it come before or after? «b»\n"
                           "I give up. What is the name? «Álvaro»\n");
    CHECK(deck.names().preorder() == Names{"Maria", "David", "Álvaro", "Emma", "Sam"});
    CHECK(game.lastGame().addedThing);
    CHECK(game.gamesWon() == 0);

    ui = ScriptedInterface({"b", "b", "c"});
    game.play();
    CHECK(ui.prompts[0].namesLeft == 5);
    CHECK(game.lastGame().thing == "Álvaro");
    CHECK(game.totalGames() == 2);
    CHECK(game.gamesWon() == 1);
}

TEST_CASE("each guess describes the range that is left") {
    Deck deck = fourNames();
    ScriptedInterface ui({"B", "no", "", "After", "yes"});
    NameGame(ui, deck).play();
    REQUIRE(ui.prompts.size() == 3);
    CHECK(ui.prompts[1].namesLeft == 2);
    CHECK(ui.prompts[2].after == "David");
    CHECK(ui.prompts[2].before == "Maria");
    CHECK(ui.prompts[2].namesLeft == 1);
    CHECK(ui.transcript.ends_with("Is it Emma, or does it come before or after? «yes»\nI win!\n"));
}

TEST_CASE("the game says which reply contradicts the name") {
    Deck deck = fourNames();
    ScriptedInterface ui({"b", "b", "Zoe"});
    NameGame game(ui, deck);
    game.play();
    CHECK(ui.transcript.ends_with(
        "You said that it comes before Maria, but Zoe comes after Maria.\n"));
    CHECK(deck.names().preorder() == Names{"Maria", "David", "Emma", "Sam", "Zoe"});

    ui.replies = {"b", "b", "DÁVID"};
    game.play();
    CHECK(game.lastGame().remark == "But I guessed David, and you said that it comes before.");
    CHECK_FALSE(game.lastGame().addedThing);
    CHECK(deck.names().size() == 5);
}

TEST_CASE("an abandoned name game changes nothing") {
    Deck deck = fourNames();
    ScriptedInterface ui({"a", "a", " "});
    NameGame game(ui, deck);
    CHECK_THROWS_AS(game.play(), ScriptEnded);
    CHECK(deck == fourNames());
    CHECK(game.totalGames() == 0);
}

TEST_CASE("with no names the game gives up at once") {
    Deck deck({}, NameTree());
    ScriptedInterface ui({"Ann"});
    NameGame(ui, deck).play();
    CHECK(deck.names().preorder() == Names{"Ann"});
}

TEST_CASE("a chain is lopsided until it is rebalanced") {
    Names sorted;
    for (int i = 0; i < 1000; ++i)
        sorted.push_back("N" + std::to_string(1000 + i));
    Deck deck({}, NameTree(sorted));
    CHECK(isLopsided(deck.names()));
    deck.apply(rebalancing(deck.names()));
    CHECK(deck.names().height() == 10);
    CHECK(deck.names().sorted() == sorted);
    CHECK_FALSE(isLopsided(deck.names()));

    CHECK(isLopsided(NameTree(Names{"Ann", "Bob", "Cy", "Di", "Ed"})));
    CHECK_FALSE(isLopsided(fourNames().names()));
    CHECK_FALSE(isLopsided(NameTree()));
}

TEST_CASE("each game refuses the other's deck") {
    ScriptedInterface ui;
    Deck names = fourNames();
    Deck tree;
    CHECK_THROWS_AS(QuestionTree(ui, names), std::invalid_argument);
    CHECK_THROWS_AS(NameGame(ui, tree), std::invalid_argument);
}
