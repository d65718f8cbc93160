// A whole database, its tab's note and a backup, just as Chromium held them after three days of
// play on the release that wrote version 2. Every later release must open them with nothing lost.
#include <nlohmann/json.hpp>

#include "play/session_player.hpp"
#include "support/file_bytes.hpp"

using namespace twenty;
using namespace twenty::test;
using enum Reply;

namespace {

constexpr std::uint64_t noonOfTheLastDay = 1'772'366'400'000; // 1 March 2026.

std::string releasedFile(const std::string& name) {
    return fileBytes("tests/fixtures/v2/" + name);
}

FakeBrowser releasedBrowser() {
    return {.records = nlohmann::json::parse(releasedFile("stored_records.json")),
            .time = noonOfTheLastDay};
}

void turnTo(Player& player, const std::string& title) {
    const auto summaries = player.app.decks.summaries();
    const auto deck = std::ranges::find(summaries, title, &DeckSummary::title);
    REQUIRE(deck != summaries.end());
    player.app.decks.open(deck->id);
    player.catchUp();
    REQUIRE(player.title() == title);
}

void checkEverythingPlayed(Player& player) {
    using Things = std::vector<std::string>;
    CHECK(player.titles() == Titles{"garden", "friends", "pets", "Anything"});
    CHECK(player.app.daily.streak() == 3);

    turnTo(player, "pets");
    CHECK(player.file() ==
          "Q:Is it an animal?\nQ:Can it fly?\nA:parrot\nQ:Is it a kind of ёж?\nA:ёж\n"
          "A:mouse\nQ:Does it have wheels?\nA:bicycle\nA:kettle\n");
    CHECK(player.score() == "1 to 1");
    CHECK(player.session.taught() == Things{"ёж"});

    turnTo(player, "friends");
    CHECK(writeDeck(player.deck(), Format::Names).bytes == "Maria\nDavid\nÁlvaro\nZoë\n");
    CHECK(player.score() == "1 to 0");

    turnTo(player, "garden");
    CHECK(
        player.file() ==
        "Q:Is it a tree?\nQ:Has it needles?\nA:pine\nA:oak\nQ:Is it yellow?\nA:daffodil\nA:rose\n");

    // The gnomon was a Smart lesson, and the zarf a Classic one. Three of the games were daily.
    turnTo(player, "Anything");
    const std::string tree = player.file();
    CHECK(std::ranges::count(tree, '\n') == 7849);
    CHECK(tree.find("Q:Does it cast a useful shadow?\nA:a gnomon\nA:gravity\n") != tree.npos);
    CHECK(tree.find("Q:Does it hold a hot cup?\nA:a zarf\nA:nothing\n") != tree.npos);
    CHECK(player.deck().facts().votes("a gnomon", "Does it have a face?") == Votes{0, 4});
    CHECK(player.score() == "3 to 2");
    CHECK(player.session.taught() == Things{"a zarf", "a gnomon"});
}

} // namespace

TEST_CASE("a database of version 2 opens with its decks, lessons, scores and streak") {
    FakeBrowser browser = releasedBrowser();
    Player player(browser);
    player.catchUp();
    CHECK(player.app.notices.all().empty());
    checkEverythingPlayed(player);

    const auto deleted = player.app.decks.recentlyDeleted();
    REQUIRE(deleted.size() == 1);
    player.app.decks.bringBack(deleted.front().id);
    player.catchUp();
    turnTo(player, "tools");
    CHECK(player.file() == "Q:Is it sharp?\nA:saw\nA:hammer\n");
}

TEST_CASE("a round that version 2 left half played goes on, and its lesson and point are kept") {
    FakeBrowser browser = releasedBrowser();
    std::string note;
    SECTION("in a new tab") {}
    SECTION("in its own tab, by the note alone") {
        note = releasedFile("tab_note.txt");
        browser.records.erase("visit");
    }
    Player player(browser, note);
    CHECK(player.prompt() == "Is it a kind of ёж?");
    player.say({No, No, "cat", "Does it purr?", Yes});
    player.catchUp();

    const Player later(browser);
    CHECK(later.file().find("A:ёж\nQ:Does it purr?\nA:cat\nA:mouse\n") != std::string::npos);
    CHECK(later.score() == "2 to 1");
}

TEST_CASE("a backup of version 2 is restored with its decks, lessons, scores and streak") {
    FakeBrowser browser{.records = {}, .time = noonOfTheLastDay};
    {
        Player first(browser);
        first.open(releasedFile("decks.backup"), "decks.backup");
        CHECK(first.noticeWith("Restored 4 decks"));
        first.catchUp();
    }
    Player player(browser);
    checkEverythingPlayed(player);
}
