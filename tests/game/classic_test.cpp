#include <sstream>
#include <stdexcept>

#include <catch2/catch_test_macros.hpp>

#include "formats/format_error.hpp"
#include "game/question_tree.hpp"
#include "knowledge/limits.hpp"
#include "language/articles.hpp"
#include "support/scripted_interface.hpp"

using namespace twenty;

namespace {

const std::string pets = "Q:Is it an animal?\nQ:Can it fly?\nA:bird\nA:mouse\nA:bicycle\n";

void load(QuestionTree& game, const std::string& text) {
    std::istringstream in(text);
    game.load(in);
}

std::string saved(const QuestionTree& game) {
    std::ostringstream out;
    game.save(out);
    return out.str();
}

Deck deckOf(Style style, std::string_view question, std::string_view yes, std::string_view no) {
    Tree tree(no);
    tree.relink({}, tree.addQuestion(question, tree.addAnswer(yes), tree.root()));
    return Deck({.style = style}, tree);
}

} // namespace

TEST_CASE("a new game knows only the computer") {
    ScriptedInterface ui({" Yes"});
    QuestionTree game(ui);
    game.play();
    CHECK(ui.transcript == "Would your object happen to be computer? « Yes»\nI win!\n");
    CHECK(saved(game) == "A:computer\n");
    CHECK(game.totalGames() == 1);
    CHECK(game.gamesWon() == 1);
    CHECK(game.lastGame().remark == "I win!");
    CHECK(game.lastGame().edit.empty());
}

TEST_CASE("a loss puts a new question where the wrong answer was") {
    ScriptedInterface ui({"yes", "no", "no", "cat", "Does it meow?", "yes"});
    QuestionTree game(ui);
    load(game, pets);
    const NodeId mouse = game.deck().tree().at(*linkAt(game.deck().tree(), {true, false}));
    game.play();
    CHECK(ui.transcript ==
          "Is it an animal? «yes»\n"
          "Can it fly? «no»\n"
          "Would your object happen to be mouse? «no»\n"
          "I lose. What is your object? «cat»\n"
          "Type a yes/no question to distinguish your item from mouse: «Does it meow?»\n"
          "And what is the answer for your object? «yes»\n");
    CHECK(
        saved(game) ==
        "Q:Is it an animal?\nQ:Can it fly?\nA:bird\nQ:Does it meow?\nA:cat\nA:mouse\nA:bicycle\n");
    CHECK_FALSE(game.deck().tree().isQuestion(mouse));
    CHECK(game.gamesWon() == 0);

    REQUIRE(ui.prompts.size() == 6);
    CHECK(ui.prompts[1].question == "Can it fly?");
    CHECK(ui.prompts[2].kind == Prompt::Kind::Guess);
    CHECK(ui.prompts[2].thing == "mouse");
    const Prompt& last = ui.prompts.back();
    CHECK(last.kind == Prompt::Kind::NewAnswer);
    CHECK(last.question == "Does it meow?");
    CHECK(last.thing == "cat");
    CHECK(last.rival == "mouse");
    CHECK(last.node == mouse);
}

TEST_CASE("naming the very thing that was guessed is a lesson like any other") {
    ScriptedInterface ui({"no", "computer", "Is it a laptop?", "no"});
    QuestionTree game(ui);
    game.play();
    CHECK(saved(game) == "Q:Is it a laptop?\nA:computer\nA:computer\n");
}

TEST_CASE("blank and overlong replies are asked for again, and any other is kept as typed") {
    const std::string tooLong(maxTypedCharacters + 1, 'x');
    ScriptedInterface ui({"no", "", " \t", tooLong, "ёж ##1 %s <b> $1", "", "Q:$2?", "no"});
    QuestionTree game(ui);
    game.play();
    CHECK(saved(game) == "Q:Q:$2?\nA:computer\nA:ёж ##1 %s <b> $1\n");
    CHECK(ui.prompts[4].complaint.starts_with("That is too long"));

    ui = ScriptedInterface({"no", "yes"});
    game.play();
    CHECK(ui.prompts[1].text == "Would your object happen to be ёж ##1 %s <b> $1?");
}

TEST_CASE("blanks around a text are saved, and not shown") {
    const std::string file = "Q: Is it big?  \nA: whale \nA:ant\n";
    ScriptedInterface ui({"y", "y"});
    QuestionTree game(ui);
    load(game, file);
    game.play();
    CHECK(ui.transcript == "Is it big? «y»\nWould your object happen to be whale? «y»\nI win!\n");
    CHECK(saved(game) == file);
}

TEST_CASE("a game abandoned at any prompt changes nothing, and a finished one can be undone") {
    const std::deque<std::string> replies{"no", "no", "cat", "Does it purr?", "yes"};
    const Deck before = deckOf(Style::Classic, "Is it big?", "whale", "ant");
    Deck deck = before;
    ScriptedInterface ui;
    QuestionTree game(ui, deck);
    for (auto end = replies.begin(); end != replies.end(); ++end) {
        ui.replies.assign(replies.begin(), end);
        CHECK_THROWS_AS(game.play(), ScriptEnded);
        CHECK(deck.revision() == before.revision());
        CHECK(game.totalGames() == 0);
    }
    ui.replies = replies;
    game.play();
    CHECK(game.totalGames() == 1);
    CHECK(game.lastGame().addedThing);

    Deck elsewhere = before;
    elsewhere.apply(game.lastGame().edit);
    CHECK(elsewhere == deck);
    CHECK(deck.tree().size() == 5);
    deck.apply(game.lastGame().undo);
    CHECK(deck == before);
}

TEST_CASE("the knowledge base asks no third thing") {
    Deck deck = deckOf(Style::Knowledge, "Is it a non-living object?", "Stone", "Elephant");
    ScriptedInterface ui({"no", "no", "Cat", "Does it purr?", "no", "yes", "yes"});
    QuestionTree game(ui, deck);
    game.play();
    game.play();
    CHECK(ui.transcript ==
          "Is it a non-living object? «no»\n"
          "Is it Elephant? «no»\n"
          "What was your object? «Cat»\n"
          "Type a question whose answer is yes for Cat and no for Elephant: «Does it purr?»\n"
          "Is it a non-living object? «no»\n"
          "Does it purr? «yes»\n"
          "Is it Cat? «yes»\n"
          "I must say I am very smart\n");
}

TEST_CASE("Animals stores things bare and speaks of them with articles") {
    Deck deck = deckOf(Style::Classic, "Does it live in the water?", "fish", "horse");
    ScriptedInterface ui({"no", "no", "...", "A zebra.", "Does it have stripes?", "Yes."});
    QuestionTree game(ui, deck, Style::Animals);
    game.play();
    CHECK(
        ui.transcript ==
        "Does it live in the water? «no»\n"
        "I know! Is it a horse? «no»\n"
        "What animal were you thinking of? «...»\n"
        "What animal were you thinking of? «A zebra.»\n"
        "What question should I ask to distinguish a horse from a zebra? «Does it have stripes?»\n"
        "What is the correct answer for a zebra? «Yes.»\n");
    CHECK(saved(game) ==
          "Q:Does it live in the water?\nA:fish\nQ:Does it have stripes?\nA:zebra\nA:horse\n");
}

TEST_CASE("articles go by sound") {
    for (const std::string spoken :
         {"an owl", "a unicorn", "a ewe", "an urchin", "an hourglass dolphin", "an x-ray tetra",
          "a T-rex", "an Émeu", "a one-humped camel", "a European eel", "an anteater", "a ёж"})
        CHECK(withArticle(withoutArticle(spoken)) == spoken);
    CHECK(withoutArticle(" AN  owl! ") == "owl");
    CHECK(withoutArticle("The St. Bernard.") == "St. Bernard");
    CHECK(withoutArticle("ant") == "ant");
    CHECK(withoutArticle("a") == "a");
    CHECK(withArticle("a dog") == "a dog");
}

TEST_CASE("a tree of any strings is explored and serialized") {
    const std::string file = "I: 17\nI: 41\nL: 3\nL: 4\nI: 8\nL: 66\nL: 32\n";
    ScriptedInterface ui({"no", "yes", "yes"});
    QuestionTree game(ui);
    load(game, file);
    CHECK(game.explore() ==
          std::vector<std::string>{"I: 17", "I: 41", "L: 3", "L: 4", "I: 8", "L: 66", "L: 32"});
    std::ostringstream out;
    game.serialize(out);
    CHECK(out.str() == file);
    game.play();
    CHECK(ui.transcript == "17 «no»\n8 «yes»\nWould your object happen to be 66? «yes»\nI win!\n");
}

TEST_CASE("loading leaves the score alone, and a bad file leaves the tree alone") {
    ScriptedInterface ui({"yes"});
    QuestionTree game(ui);
    game.play();
    load(game, pets);
    CHECK(game.gamesWon() == 1);
    for (const char* bad :
         {"", "Q:Is it big?\nA:whale\n", "A:cat\nA:dog\n", "Ann\nBob\nCy\nDi\n"}) {
        CHECK_THROWS_AS(load(game, bad), FormatError);
        CHECK(saved(game) == pets);
    }
}

TEST_CASE("a file with no markers loads once its order is given") {
    ScriptedInterface ui;
    QuestionTree game(ui);
    const std::string bare = "Is it big?\nwhale\nant\n";
    CHECK_THROWS_AS(load(game, bare), OrderUnknown);
    std::istringstream in(bare);
    in.exceptions(std::ios::failbit | std::ios::badbit);
    game.load(in, First::Yes);
    CHECK(saved(game) == "Q:Is it big?\nA:whale\nA:ant\n");
}

TEST_CASE("failed streams are refused") {
    ScriptedInterface ui;
    QuestionTree game(ui);
    std::stringstream failed(pets);
    failed.setstate(std::ios::failbit);
    CHECK_THROWS_AS(game.load(failed), std::invalid_argument);
    CHECK_THROWS_AS(game.save(failed), std::invalid_argument);
    CHECK_THROWS_AS(game.serialize(failed), std::invalid_argument);

    std::stringbuf readOnly(std::ios::in);
    std::ostream full(&readOnly);
    CHECK_THROWS_AS(game.save(full), std::ios_base::failure);
}

TEST_CASE("a chain 100,000 questions deep loads, plays, saves and is destroyed") {
    constexpr std::size_t depth = 100'000;
    std::string questions;
    std::string answers;
    for (std::size_t i = 0; i < depth; ++i) {
        questions += "Q:Is it past " + std::to_string(i) + "?\n";
        answers += "A:" + std::to_string(depth - i - 1) + '\n';
    }
    ScriptedInterface ui(std::deque<std::string>(depth, "yes"));
    ui.replies.insert(ui.replies.end(), {"no", "infinity", "Is it endless?", "yes"});
    QuestionTree game(ui);
    load(game, questions + "A:many\n" + answers);
    game.play();
    const bool same = saved(game) == questions + "Q:Is it endless?\nA:infinity\nA:many\n" + answers;
    CHECK(same);
}
