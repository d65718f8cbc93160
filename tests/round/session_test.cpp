#include <initializer_list>

#include "app/session.hpp"
#include "library/tab.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

struct Player : Tab {
    explicit Player(FakeBrowser& browser, std::string note = {})
        : Tab(browser, {}, std::move(note)) {
        session.update();
    }

    void open(const std::string& bytes = pets, const std::string& name = "pets.txt") {
        upload(bytes, name);
        session.update();
    }

    void say(std::initializer_list<const char*> lines) {
        for (const char* line : lines)
            session.reply(line);
    }

    const std::string& prompt() const { return replay.awaited().text; }
    std::string file() const { return writeDeck(deck(), Format::Qa).bytes; }

    Replay replay;
    Session session{library, replay, 1};
};

} // namespace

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
    player.say({"no", "no", "owl", "Does it hoot?"});
    CHECK(player.file() == pets);
    CHECK(player.session.score().player == 0);
    CHECK(player.session.path() == Path{false});

    player.say({"yes", "yes"});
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
    player.say({"no", "no", "owl", "Does it hoot?", "yes"});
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
    player.say({"no", "no", "owl", "Does it hoot?", "yes"});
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
    player.say({"no", "no", "owl", "Does it hoot?", "yes"});
    player.teach("fox", "dog");
    player.session.update();
    player.library.undo();
    player.session.update();
    CHECK(player.session.result());
    player.library.undo();
    player.session.update();
    CHECK_FALSE(player.session.result());
    CHECK(player.prompt() == "Does it bark?");
}

TEST_CASE("a half-taught lesson waits while another mode or deck is played") {
    FakeBrowser browser;
    Player player(browser);
    player.session.setMode(Mode::Classic);
    player.say({"yes", "no", "owl", "Does it hoot?"});
    player.session.setMode(Mode::Smart);
    CHECK(player.replay.exchanges().empty());
    player.session.setMode(Mode::Classic);
    player.open();
    player.library.openShipped(Shipped::Anything);
    settle(browser);
    player.session.update();
    player.say({"yes"});
    CHECK(player.knows("owl"));

    player.session.setMode(Mode::Smart);
    player.session.setMode(Mode::Classic);
    CHECK(player.replay.exchanges().empty());
}

TEST_CASE("a blank or overlong reply is asked for again, and leaves nothing to undo") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    player.say({"no", "no"});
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
    first.say({"no", "no", "ёж ##1 %s <b>"});
    settle(browser);
    Player second(browser, first.host.note);
    CHECK(second.prompt() == first.prompt());
    CHECK(second.replay.awaited().thing == "ёж ##1 %s <b>");

    second.say({"Is it spiny?", "yes"});
    settle(browser);
    const Player third(browser, second.host.note);
    CHECK(third.prompt() == "Does it bark?");
    CHECK(third.deck().tree().size() == 5);
}

TEST_CASE("a reply is never given to a question that it wasn't meant for") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    player.say({"no", "no"});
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
    first.say({"no"});
    second.say({"no", "no", "owl", "Does it hoot?", "yes"});
    wait(browser);
    first.session.update();
    CHECK(first.prompt() == "Would your object happen to be cat?");
    first.say({"no", "eel", "Does it swim?", "yes"});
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

TEST_CASE("a round's text reads back, and other text is not taken for one") {
    const Round round{"deck 1", Mode::Smart, 4'000'000'000, {{7, "don't know"}, {9, ""}}};
    CHECK(readRound(writeRound(round)) == round);
    for (const char* text : {"", "round 2\nid\nsmart 1\n", "round 1\nid\nsmart x\n",
                             "round 1\nid\nsmart 1\n7 ye", "round 1\nid\nsmart 1\nyes\n"})
        CHECK_FALSE(readRound(text));
}
