#include <catch2/catch_test_macros.hpp>

#include "game/modes.hpp"
#include "game/smart_game.hpp"
#include "language/articles.hpp"
#include "support/scripted_interface.hpp"

using namespace twenty;

TEST_CASE("each mode plays its own kind of deck, and refuses the other") {
    Deck tree;
    Deck names({}, NameTree(std::vector<std::string>{"computer"}));
    CHECK(modesFor(tree) == std::vector{Mode::Classic, Mode::Smart});
    CHECK(modesFor(names) == std::vector{Mode::Names});
    for (Deck* deck : {&tree, &names}) {
        for (const Mode mode : modesFor(*deck)) {
            CHECK(modeNamed(modeName(mode)) == mode);
            ScriptedInterface ui({"yes"});
            CHECK(makeGame(mode, ui, deck == &tree ? names : tree) == nullptr);
            const auto game = makeGame(mode, ui, *deck);
            game->play();
            CHECK(game->greeting().starts_with("Think of"));
            CHECK(game->lastGame().thing == "computer");
            CHECK(game->totalGames() == 1);
            CHECK(game->gamesWon() == 1);
        }
    }
    CHECK_FALSE(modeNamed("Smart"));
}

TEST_CASE("Smart mode speaks in the wording that it is given") {
    Deck deck({}, Tree("owl"));
    ScriptedInterface ui({"no", "A zebra.", "Is it striped?", "yes"});
    SmartGame(ui, deck, wordingOf(Style::Animals)).play();
    CHECK(ui.transcript ==
          "I know! Is it an owl? «no»\n"
          "What animal were you thinking of? «A zebra.»\n"
          "What question should I ask to distinguish an owl from a zebra? «Is it striped?»\n"
          "What is the correct answer for a zebra? «yes»\n");
}

TEST_CASE("an article is a whole first word with something after it") {
    CHECK(afterArticle("AN  owl!") == "owl!");
    CHECK(afterArticle("some cheese") == "cheese");
    for (const char* bare : {"", "a", "ant hill", "something else", "thé vert"})
        CHECK(afterArticle(bare) == bare);
}
