#include <catch2/generators/catch_generators.hpp>

#include "app/play/session.hpp"
#include "knowledge/splitting.hpp"
#include "play/session_player.hpp"
#include "support/decks.hpp"

using namespace twenty;
using namespace twenty::test;
using enum Reply;

TEST_CASE("the starter opens in Smart mode, and an upload in Classic") {
    FakeBrowser browser;
    Player player(browser);
    CHECK(player.session.mode() == Mode::Smart);
    player.open();
    CHECK_FALSE(player.session.mode() == Mode::Smart);
    CHECK(player.prompt() == "Does it bark?");
}

TEST_CASE("a round changes nothing until its last reply, and then counts once") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    player.say({No, No, "owl", "Does it hoot?"});
    CHECK(player.file() == pets);
    CHECK(player.session.score().player == 0);
    CHECK(player.session.path() == Path{false});

    player.say({Yes, Yes});
    settle(browser);
    player.session.update();
    CHECK(player.file() == "Q:Does it bark?\nA:dog\nQ:Does it hoot?\nA:owl\nA:cat\n");
    CHECK(player.session.score().player == 1);
    CHECK(player.session.score().computer == 0);
}

TEST_CASE("undo after a game takes back its lesson and its point") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    CHECK_FALSE(player.session.canUndo());
    player.say({No, No, "owl", "Does it hoot?", Yes});
    player.session.undo();
    CHECK(player.file() == pets);
    CHECK(player.session.score().player == 0);
    CHECK(player.prompt() == "And what is the answer for your object?");
    settle(browser);
    CHECK(Player(browser).file() == pets);
}

TEST_CASE("undo leaves alone an edit made since the lesson") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    player.say({No, No, "owl", "Does it hoot?", Yes});
    player.teach("fox", "dog");
    player.session.update();
    CHECK_FALSE(player.session.canUndo());
    player.session.undo();
    CHECK(player.knows("fox"));
    CHECK(player.knows("owl"));
}

TEST_CASE("the ending gives way once its lesson is undone from elsewhere") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    player.say({No, No, "owl", "Does it hoot?", Yes});
    player.teach("fox", "dog");
    player.session.update();
    player.app.openDeck.step(Direction::Undo);
    player.session.update();
    CHECK(player.session.result());
    player.app.openDeck.step(Direction::Undo);
    player.session.update();
    CHECK_FALSE(player.session.result());
    CHECK(player.prompt() == "Does it bark?");
}

TEST_CASE("undo never takes an earlier game's learning for this one's") {
    FakeBrowser browser;
    Player player(browser);
    player.open("A:a cat\n");
    player.session.setMode(Mode::Smart);
    player.say({Yes});
    const Deck afterFirstWin = player.deck();
    player.session.playAgain();
    player.say({Yes});
    REQUIRE(player.session.score().computer == 2);

    player.app.openDeck.step(Direction::Undo);
    player.session.update();
    CHECK_FALSE(player.session.result());
    player.session.undo();
    CHECK(player.deck() == afterFirstWin);
}

TEST_CASE("a correction after a game moves the thing, and undo takes it all back") {
    Deck deck = fourThings();
    say(deck, "mouse", "Does it have wheels?", {0, 40});
    say(deck, "mouse", "Does it click?", {40, 0});
    say(deck, "teapot", "Does it click?", {0, 40});
    FakeBrowser browser;
    Player player(browser);
    player.open(writeDeck(deck, Format::Deck).bytes, "four.deck");
    const Deck before = player.deck();
    player.session.setMode(Mode::Smart);
    for (int prompts = 0; prompts < 30 && !player.session.result(); ++prompts) {
        const Prompt& asked = player.replay.awaited();
        // A hedge on the telling question makes the game ask the others too.
        player.say({asked.thing == "mouse"               ? Yes
                    : asked.question == "Does it click?" ? Sometimes
                                                         : No});
    }
    REQUIRE(player.session.result());
    REQUIRE(player.session.result()->differences.size() == 1);
    REQUIRE(player.session.result()->differences[0].question == "Is it an animal?");

    player.session.ending()->correct(0, false);
    player.session.update();
    CHECK(player.file() == "Q:Is it an animal?\nA:parrot\nQ:Does it have wheels?\nA:bicycle\n"
                           "Q:Does it click?\nA:mouse\nA:teapot\n");
    CHECK(player.session.ending()->corrected(0) == false);
    player.session.undo();
    CHECK(player.deck() == before);
}

TEST_CASE("a half-taught lesson waits while another mode or deck is played") {
    FakeBrowser browser;
    Player player(browser);
    player.session.setMode(Mode::Classic);
    player.say({Yes, No, "owl", "Does it hoot?"});
    player.session.setMode(Mode::Smart);
    CHECK(player.replay.exchanges().empty());
    player.session.setMode(Mode::Classic);
    player.open();
    player.app.decks.openShipped(Shipped::Anything);
    settle(browser);
    player.session.update();
    player.say({Yes});
    CHECK(player.knows("owl"));

    player.session.setMode(Mode::Smart);
    player.session.setMode(Mode::Classic);
    CHECK(player.replay.exchanges().empty());
}

TEST_CASE("a round waits through a change of mode, another game, and its own being chosen") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    const std::string id = player.app.openDeck.id();
    player.say({No});
    SECTION("a change of mode") {
        player.session.setMode(Mode::Smart);
        player.say({Probably});
        player.session.setMode(Mode::Classic);
    }
    SECTION("another game") {
        player.app.decks.openShipped(Shipped::Anything);
        player.catchUp();
        player.app.decks.open(id);
    }
    SECTION("its own being chosen") {
        player.app.decks.open(id);
    }
    player.catchUp();
    CHECK(player.prompt() == "Would your object happen to be cat?");
    CHECK(player.session.canUndo());
    CHECK(player.session.explanation().empty());
    CHECK(Player(browser, player.host.note).prompt() == player.prompt());
}

TEST_CASE("undo brings back each round that was started over, until one ends") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    player.say({No, No, "owl"});
    player.session.playAgain();
    CHECK(player.session.explanation() == "Undo brings back the round that you left.");
    player.say({Yes});
    CHECK(player.session.explanation().empty());
    player.session.playAgain();

    player.session.setMode(Mode::Smart);
    CHECK_FALSE(player.session.canUndo());
    player.session.setMode(Mode::Classic);
    player.session.undo();
    CHECK(player.prompt() == "Would your object happen to be dog?");
    player.session.undo();
    player.session.undo();
    CHECK(player.replay.awaited().thing == "owl");

    player.session.playAgain();
    player.say({Yes, Yes});
    player.session.playAgain();
    CHECK_FALSE(player.session.canUndo());
}

TEST_CASE("a round that loses replies to a changed deck says so, until the player acts") {
    FakeBrowser browser;
    Player first(browser);
    first.open();
    first.say({No, No});
    settle(browser);
    Player second(browser);
    second.say({"owl", "Does it hoot?", Yes});
    wait(browser);

    Player reloaded(browser, first.host.note);
    CHECK(reloaded.prompt() == "Does it hoot?");
    reloaded.teach("fox", "dog");
    reloaded.catchUp();
    CHECK(reloaded.session.explanation().starts_with("The deck has changed"));
    reloaded.say({No});
    CHECK(reloaded.session.explanation().empty());
}

TEST_CASE("a lesson that two tabs are giving is stored once") {
    FakeBrowser browser;
    Player first(browser);
    first.open();
    const bool isNamed = GENERATE(true, false);
    first.say({No, No});
    if (isNamed)
        first.say({"owl"});
    settle(browser);
    Player second(browser);
    if (!isNamed)
        second.say({"owl"});
    second.say({"Does it hoot?", Yes});
    first.catchUp();
    if (!isNamed)
        first.say({"An Owl"});
    first.catchUp();
    CHECK(first.prompt() == "Does it bark?");
    CHECK(first.session.explanation().ends_with("in another tab."));
    CHECK(first.deck().tree().size() == 5);
}

TEST_CASE("a lesson goes on if another tab teaches something else, or takes it back") {
    FakeBrowser browser;
    Player first(browser);
    first.open();
    Player second(browser);
    first.say({No, No, "owl"});
    second.say({No, No, "owl", "Does it hoot?", Yes});
    second.session.undo();
    second.teach("eel");
    first.catchUp();
    first.say({"Does it hoot?", Yes});
    first.catchUp();
    CHECK((first.knows("owl") && first.knows("eel")));
}

TEST_CASE("a blank or overlong reply is asked for again, and leaves nothing to undo") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    player.say({No, No});
    for (const std::string& line : {std::string(" \t"), std::string(10'001, 'x')}) {
        player.session.reply(line);
        CHECK(player.prompt() == "I lose. What is your object?");
        CHECK_FALSE(player.session.complaint().empty());
        CHECK(player.replay.exchanges().size() == 2);
    }
}

TEST_CASE("a new visit returns to the same prompt, but never finishes a game twice") {
    FakeBrowser browser;
    Player first(browser);
    first.open();
    first.say({No, No, "ёж ##1 %s <b>"});
    settle(browser);
    Player second(browser, first.host.note);
    CHECK(second.prompt() == first.prompt());
    CHECK(second.replay.awaited().thing == "ёж ##1 %s <b>");

    second.say({"Is it spiny?", Yes});
    settle(browser);
    const Player third(browser, second.host.note);
    CHECK(third.prompt() == "Does it bark?");
    CHECK(third.deck().tree().size() == 5);
}

TEST_CASE("a reply of the wrong kind is not taken") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    player.say({No, "yes", NameReply::Before, Skip{}});
    CHECK(player.replay.exchanges().size() == 1);
    CHECK(player.prompt() == "Would your object happen to be cat?");
}

TEST_CASE("a reply is never given to a question that it wasn't meant for") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    player.say({No, No});
    player.teach("owl");
    player.session.update();
    CHECK(player.prompt() == "Is it owl?");
    CHECK(player.replay.exchanges().size() == 1);
}

TEST_CASE("another tab's lesson waits for the round, and both are kept") {
    FakeBrowser browser;
    Player first(browser);
    first.open();
    Player second(browser);
    first.say({No});
    second.say({No, No, "owl", "Does it hoot?", Yes});
    wait(browser);
    first.session.update();
    CHECK(first.prompt() == "Would your object happen to be cat?");
    first.say({No, "eel", "Does it swim?", Yes});
    wait(browser);
    CHECK(first.knows("owl"));
    CHECK(second.knows("eel"));
}

TEST_CASE("a deck too big for Smart says so and plays Classic") {
    std::string chain;
    for (int depth = 0; depth < 5000; ++depth)
        chain += "Q:Is it " + std::to_string(depth) + "?\nA:" + std::to_string(depth) + '\n';
    FakeBrowser browser;
    Player player(browser);
    player.open(chain + "A:more\n");
    player.session.setMode(Mode::Smart);
    CHECK_FALSE(player.session.mode() == Mode::Smart);
    CHECK(player.noticeWith("too big for Smart") != nullptr);
    CHECK(player.prompt() == "Is it 0?");
}

TEST_CASE("a Smart lesson ends after three questions that it could do without") {
    // Each thing is known on every question, so there is much to ask about a new one.
    Facts facts;
    seeded::Dice dice(1);
    for (int thing = 0; thing < 40; ++thing)
        for (int question = 0; question < 60; ++question)
            facts.addVotes(facts.addThing("thing " + std::to_string(thing)),
                           facts.addQuestion("Is it " + std::to_string(question) + '?'),
                           dice.flip() ? Votes{12, 0} : Votes{0, 12});
    FakeBrowser browser;
    Player player(browser);
    player.open(writeDeck(Deck({}, treeFromFacts(facts), facts), Format::Deck).bytes, "all.deck");
    player.session.setMode(Mode::Smart);
    const auto followUpsUntilEnding = [&] {
        int followUps = 0;
        while (!player.session.result()) {
            const Prompt::Kind kind = player.replay.awaited().kind;
            followUps += kind == Prompt::Kind::FollowUp ? 1 : 0;
            player.session.reply(kind == Prompt::Kind::Thing         ? AnyReply("owl")
                                 : kind == Prompt::Kind::NewQuestion ? AnyReply("Does it hoot?")
                                 : kind == Prompt::Kind::Guess       ? AnyReply(Close{})
                                 : kind == Prompt::Kind::Question    ? AnyReply(Sometimes)
                                                                     : AnyReply(No));
        }
        return followUps;
    };
    CHECK(followUpsUntilEnding() == 3);
    CHECK(player.knows("owl"));
    CHECK(player.session.score().player == 1);
    CHECK(player.deck().tree().size() == 81);
}
