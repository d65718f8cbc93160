// Rounds, points and streaks that must outlast reloads, tabs, flights and backups.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "editing/proposals.hpp"
#include "play/session_player.hpp"
#include "support/bird_table.hpp"

using namespace twenty;
using namespace twenty::test;
using enum Reply;

namespace {

constexpr std::uint64_t minute = 60'000;
constexpr std::uint64_t day = minute * 60 * 24;

// Its clock stands at 22:13 UTC.
FakeBrowser birdSite() {
    return {.records = {}, .site = {{"anything.deck", writeDeck(birdTable(), Format::Deck).bytes}}};
}

void chooseToday(Player& player) {
    player.app.daily.load([] {});
    player.catchUp();
    player.session.wishFor({Mode::Today});
    player.app.decks.openShipped(Shipped::Anything);
    player.catchUp();
}

void playToday(Player& player) {
    chooseToday(player);
    player.say({PlayerMove{PlayerMove::Kind::GiveUp}});
}

void giveLesson(Player& player, const std::string& thing) {
    player.session.playAgain();
    while (player.replay.awaited().kind != Prompt::Kind::Thing)
        player.say({No});
    player.say({thing, "Is it like " + thing + '?', Yes});
    player.catchUp();
}

void openTitled(Player& player, const std::string& title) {
    const auto decks = player.app.decks.summaries();
    player.app.decks.open(std::ranges::find(decks, title, &DeckSummary::title)->id);
    player.catchUp();
}

} // namespace

TEST_CASE("a round that was set aside outlasts a reload, and a new visit") {
    FakeBrowser browser;
    Player first(browser);
    first.open();
    first.say({No, No, "owl"});
    first.session.setDraft("Does it ho");
    const std::string prompt = first.prompt();
    const int way = GENERATE(0, 1, 2);
    if (way == 0)
        first.session.playAgain();
    else if (way == 1)
        first.session.setMode(Mode::Smart);
    else
        first.app.decks.openShipped(Shipped::Anything);
    first.catchUp();

    Player later(browser, GENERATE(true, false) ? first.host.note : "");
    if (way == 0)
        later.session.undo();
    else if (way == 1)
        later.session.setMode(Mode::Classic);
    else
        openTitled(later, "pets");
    CHECK(later.prompt() == prompt);
    CHECK(later.session.draft() == "Does it ho");
}

TEST_CASE("a deck that is erased takes its rounds along") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    player.say({No, No, "a secret"});
    const std::string id = player.app.openDeck.id();
    player.app.decks.remove(id);
    player.catchUp();
    player.app.decks.erase(id);
    player.catchUp();
    Player(browser).catchUp();
    for (const auto& [key, value] : browser.records)
        CHECK(value.find("a secret") == std::string::npos);
}

TEST_CASE("a game that has said that it lost gives its point, though it is started over") {
    FakeBrowser browser = birdSite();
    Player player(browser);
    if (GENERATE(true, false))
        player.session.setMode(Mode::Classic);
    while (!player.session.playerHasWon() && player.replay.awaited().kind != Prompt::Kind::Thing)
        player.say({No});
    player.session.playAgain();
    player.catchUp();
    CHECK(Player(browser).score() == "1 to 0");

    player.session.undo();
    player.session.undo();
    CHECK(player.score() == "0 to 0");
}

TEST_CASE("one round that two tabs finish gives one point") {
    FakeBrowser browser;
    Player first(browser);
    first.open();
    first.say({Yes});
    first.catchUp();
    Player second(browser);
    first.host.hearsOtherTabs = GENERATE(true, false);
    second.say({Yes});
    first.catchUp();
    first.say({Yes});
    first.catchUp();
    CHECK(Player(browser).score() == "0 to 1");
}

TEST_CASE("a tab that ends a shared round in another way leaves the first tab's lesson its point") {
    FakeBrowser browser;
    Player first(browser);
    first.open();
    first.say({No});
    first.catchUp();
    Player second(browser);
    first.say({No, "yak", "Is it shaggy?", Yes});
    second.catchUp();
    second.say({Yes});
    second.catchUp();
    const Player later(browser);
    CHECK(later.score() == "1 to 1");
    CHECK(later.session.taught() == Titles{"yak"});
}

TEST_CASE("a daily round that passes midnight is still the one to play, and today's comes next") {
    FakeBrowser browser = birdSite();
    Player player(browser);
    playToday(player);
    browser.time += day + 105 * minute;
    chooseToday(player);
    player.say({PlayerMove{PlayerMove::Kind::Hint}});
    browser.time += 4 * minute;
    playToday(player);
    CHECK(player.session.seed() + 1 == player.app.daily.today());
    CHECK(player.app.daily.streak() == 2);
    player.session.playAgain();
    CHECK(player.session.mode() == Mode::Today);
    CHECK(player.session.seed() == player.app.daily.today());
}

TEST_CASE("a streak outlasts a flight over the date line, either way, but no day that was missed") {
    constexpr int losAngeles = -8 * 60;
    constexpr int sydney = 11 * 60;
    const bool leavesAmerica = GENERATE(true, false);
    FakeBrowser browser = birdSite();
    browser.minutesAheadOfUtc = leavesAmerica ? losAngeles : sydney;
    Player player(browser);
    for (int days = 0; days < 5; ++days) {
        browser.time += day;
        playToday(player);
    }
    const std::uint32_t last = player.app.daily.today();
    browser.time += leavesAmerica ? day : minute;
    browser.minutesAheadOfUtc = leavesAmerica ? sydney : losAngeles;
    REQUIRE(player.app.daily.today() == (leavesAmerica ? last + 2 : last - 1));
    CHECK(player.app.daily.streak() == 5);
    playToday(player);
    CHECK(player.app.daily.streak() == (leavesAmerica ? 6 : 5));
    browser.time += 3 * day;
    CHECK(player.app.daily.streak() == 0);
}

TEST_CASE("a deleted deck comes back from a backup with its score, and so does a newer one") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    giveLesson(player, "owl");
    const std::string older = player.backup();
    browser.time += minute;
    giveLesson(player, "eel");
    const std::string newer = player.backup();
    player.app.decks.remove(player.app.openDeck.id());
    player.catchUp();
    player.open(newer, "new.backup");
    openTitled(player, "pets");
    CHECK(player.score() == "2 to 0");
    CHECK(player.session.taught() == Titles{"eel", "owl"});

    FakeBrowser school{.records = {}, .time = browser.time, .names = 50};
    Player pupil(school);
    pupil.open(older, "old.backup");
    pupil.open(newer, "new.backup");
    openTitled(pupil, "pets 2");
    CHECK(pupil.score() == "2 to 0");
    CHECK(pupil.session.taught() == Titles{"eel", "owl"});
}

TEST_CASE("restoring after a game leaves one Anything, with both sets of lessons") {
    FakeBrowser home;
    Player source(home);
    source.session.setMode(Mode::Classic);
    giveLesson(source, "owl");
    const std::string backup = source.backup();

    FakeBrowser school{.records = {}, .time = home.time + day, .names = 50};
    Player player(school);
    player.session.setMode(Mode::Classic);
    giveLesson(player, "eel");
    for (int times = 0; times < 2; ++times) {
        player.open(backup, "all.backup");
        player.catchUp();
        CHECK(player.titles() == Titles{"Anything"});
        CHECK(player.session.taught() == Titles{"eel", "owl"});
        CHECK(player.score() == "2 to 0");
    }
}

TEST_CASE("a taught thing that is reworded is still one that was taught") {
    FakeBrowser browser;
    Player player(browser);
    player.open();
    giveLesson(player, "owl");
    const TreeIndex index(player.deck());
    player.app.openDeck.apply(proposeRewording(index, index.nodesMatching("owl", false).at(0),
                                               "a barn owl", Reach::Everywhere)
                                  .edit,
                              "reword");
    player.catchUp();
    CHECK(player.session.taught() == Titles{"a barn owl"});
}
