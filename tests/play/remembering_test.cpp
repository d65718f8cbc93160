// The score and the things taught: between visits, across tabs and through backups.
#include <catch2/generators/catch_generators.hpp>

#include "play/session_player.hpp"

using namespace twenty;
using namespace twenty::test;
using enum Reply;

namespace {

void teachInGame(Player& player, const std::string& thing) {
    while (player.replay.awaited().kind != Prompt::Kind::Thing)
        player.say({No});
    player.say({thing, "Is it " + thing + '?', Yes});
    player.catchUp();
}

} // namespace

TEST_CASE("each deck's score and lessons last, and two tabs add theirs together") {
    FakeBrowser browser;
    Player first(browser);
    first.open();
    Player second(browser);
    first.host.hearsOtherTabs = GENERATE(true, false);
    teachInGame(second, "owl");
    first.say({Yes, Yes});
    first.session.playAgain();
    teachInGame(first, "eel");
    second.catchUp();
    CHECK(second.score() == "2 to 1");

    Player later(browser);
    CHECK(later.score() == "2 to 1");
    CHECK(later.session.taught() == Titles{"eel", "owl"});
    later.app.decks.openShipped(Shipped::Anything);
    later.catchUp();
    CHECK(later.score() == "0 to 0");
    CHECK(later.session.taught().empty());
}

TEST_CASE("undoing a lesson on the Tree tab takes back its point, and redoing it gives it again") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    teachInGame(player, "owl");
    player.session.playAgain();
    teachInGame(player, "eel");
    for (const char* score : {"1 to 0", "0 to 0"}) {
        player.app.openDeck.step(Direction::Undo);
        player.catchUp();
        CHECK(player.score() == score);
    }
    CHECK(player.session.taught().empty());
    player.app.openDeck.step(Direction::Redo);
    player.catchUp();

    // Another deck clears the history, and must leave the point.
    player.app.decks.openShipped(Shipped::Anything);
    const std::string note = player.host.note;
    player.catchUp();
    const Player later(browser, note);
    CHECK(later.score() == "1 to 0");
    CHECK(later.session.taught() == Titles{"owl"});
}

TEST_CASE("a point that can't be stored is shown, and is stored once that works") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    browser.full = GENERATE(true, false);
    player.host.losesReplies = !browser.full;
    player.say({Yes, Yes});
    player.catchUp();
    CHECK(player.score() == "0 to 1");
    browser.full = player.host.losesReplies = false;
    player.catchUp();
    CHECK(Player(browser).score() == "0 to 1");
}

TEST_CASE("a backup carries the score and the lessons, and restoring it again adds nothing") {
    FakeBrowser home;
    Player source(home);
    source.open();
    teachInGame(source, "owl");
    const std::string backup = source.backup();
    source.open(backup, "all.backup");
    CHECK(source.score() == "1 to 0");

    FakeBrowser school{.records = {}, .time = home.time, .names = 50};
    Player player(school);
    player.open(backup, "all.backup");
    CHECK(player.noticeWith("Your scores came too."));
    player.open(backup, "all.backup");
    player.app.decks.open(player.app.decks.summaries().at(1).id);
    player.catchUp();
    REQUIRE(player.title() == "pets");
    const Player later(school);
    CHECK(later.score() == "1 to 0");
    CHECK(later.session.taught() == Titles{"owl"});
}

TEST_CASE("a thing that was removed leaves the list, and no backup names it") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    teachInGame(player, "owl");
    player.app.openDeck.apply({{Prune{placeAt(player.deck().tree(), {false, true})}}}, "remove");
    player.catchUp();
    CHECK(player.session.taught().empty());
    CHECK(player.score() == "1 to 0");
    const std::string backup = player.backup();
    REQUIRE(backup.find("record", backup.find("play/visit/")) == std::string::npos);
    CHECK(backup.substr(backup.find("play/visit/")).find("owl") == std::string::npos);
}

TEST_CASE("stored records of play open, and damaged or newer ones are passed over") {
    FakeBrowser browser;
    browser.records = {
        {"play/visit/1-a", "twenty-play 1 3\nanything player cat\nanything computer \n"},
        {"play/visit/2-b", "twenty-play 2 1\nanything player rock\n"},
        {"play/visit/3-c", "anything player rock\n"},
        {"play/day/19675/1", "twenty-play 1 100\nplayer\nround 2\nanything\ntoday 19675\n"}};
    const auto before = browser.records;
    Player player(browser);
    CHECK(player.score() == "2 to 1");
    CHECK(player.session.taught() == Titles{"cat"});
    CHECK(player.app.daily.streak() == 1);
    player.open();
    teachInGame(player, "owl");
    for (const auto& [key, value] : before)
        CHECK(browser.records.at(key) == value);
}
