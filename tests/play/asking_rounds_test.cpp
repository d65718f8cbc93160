// Rounds in which the player asks, and today's thing.
#include <set>

#include <catch2/generators/catch_generators.hpp>

#include "game/asking/asking_round.hpp"
#include "play/session_player.hpp"
#include "support/described_birds.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

constexpr std::uint64_t hour = 3'600'000;
const PlayerMove swim{PlayerMove::Kind::Question, "Can it swim?"};
const PlayerMove hint{PlayerMove::Kind::Hint};
const PlayerMove takeBack{PlayerMove::Kind::TakeBack};
const PlayerMove giveUp{PlayerMove::Kind::GiveUp};

// Its clock stands at 22:13 UTC.
FakeBrowser withBirds() {
    return {.records = {}, .site = {{"anything.deck", writeDeck(birdTable(), Format::Deck).bytes}}};
}

std::string secretOf(const Player& player) {
    return player.replay.awaited().thing;
}

PlayerMove guess(const std::string& thing) {
    return {PlayerMove::Kind::Guess, thing};
}

void startToday(Player& player) {
    player.app.daily.load([] {});
    player.catchUp();
    player.session.wishFor({Mode::Today});
    player.app.decks.openShipped(Shipped::Anything);
    player.catchUp();
    REQUIRE(player.session.mode() == Mode::Today);
}

} // namespace

TEST_CASE("a round of asking resumes, can't be undone, and counts once") {
    FakeBrowser browser = withBirds();
    Player first(browser);
    first.session.setMode(Mode::Asking);
    first.say({swim, hint, guess(secretOf(first) == "an owl" ? "a wren" : "an owl"), swim});
    CHECK(first.session.complaint().starts_with("We've had that one"));
    CHECK_FALSE(first.session.canUndo());

    Player second(browser, first.host.note);
    CHECK(second.session.asking()->turnsLeft() == 17);
    second.say({guess(secretOf(first))});
    CHECK(second.session.playerHasWon());
    CHECK_FALSE(second.session.canUndo());
    second.catchUp();
    const Player third(browser, second.host.note);
    CHECK(third.score() == "1 to 0");
    CHECK(third.session.asking()->turns().empty());
}

TEST_CASE("the level is kept, and no thing returns soon, across visits") {
    FakeBrowser browser = withDescribedBirds();
    std::string note;
    std::set<std::string> things;
    for (int visit = 0; visit < 8; ++visit) {
        Player player(browser, note);
        player.session.setMode(Mode::Asking);
        player.catchUp();
        if (visit == 0)
            player.session.setLevel(Level::Hard);
        CHECK(player.session.levelToChoose() == Level::Hard);
        CHECK(std::ranges::find(birdNames, secretOf(player)) >= birdNames.begin() + easyBirds);
        CHECK(things.insert(secretOf(player)).second);
        player.say({PlayerMove{PlayerMove::Kind::Question, "has it got a beak"}});
        CHECK(player.session.asking()->turns().at(0).answer == "Yes!");
        CHECK_FALSE(player.session.levelToChoose());
        player.say({giveUp});
        player.catchUp();
        note = player.host.note;
    }
}

TEST_CASE("a round that needs the descriptions waits for them, and outlasts their loss") {
    FakeBrowser browser = withDescribedBirds();
    Player first(browser);
    first.session.setMode(Mode::Asking);
    first.catchUp();
    first.say({PlayerMove{PlayerMove::Kind::Question, "has it got a beak"}});
    first.catchUp();

    browser.unreachable.insert("anything.about");
    Player offline(browser, first.host.note);
    offline.catchUp();
    CHECK(offline.session.mode() == Mode::Smart);
    CHECK(offline.noticeWith("couldn't fetch what I know"));
    browser.unreachable.clear();
    offline.session.setMode(Mode::Asking);
    offline.catchUp();
    CHECK(offline.session.asking()->turnsLeft() == 19);
    CHECK(secretOf(offline) == secretOf(first));
}

TEST_CASE("a disputed answer is put right in the deck") {
    FakeBrowser browser = withBirds();
    Player player(browser);
    player.session.setMode(Mode::Asking);
    player.say({swim, giveUp});
    const GameResult result = *player.session.result();
    const bool yes = !result.differences.at(0).believedYes;
    player.session.ending()->correct(0, yes);
    player.catchUp();
    CHECK(player.session.result());
    CHECK(player.score() == "0 to 1");
    CHECK(gradeOf(Player(browser).deck().facts().votes(result.thing, swim.text)) ==
          (yes ? Grade::Yes : Grade::No));
}

TEST_CASE("asking is not offered on a deck that knows too little, or has come to") {
    FakeBrowser browser;
    Player player(browser);
    CHECK_FALSE(player.session.offers(Mode::Asking));
    player.session.setMode(Mode::Asking);
    CHECK(player.session.mode() == Mode::Smart);

    player.open(writeDeck(birdTable(5, 4), Format::Deck).bytes, "five.deck");
    player.session.setMode(Mode::Asking);
    player.say({swim});
    const Tree& tree = player.deck().tree();
    const auto owl =
        findNode(tree, tree.root(), [&](NodeId id) { return tree.text(id) == "an owl"; });
    player.app.openDeck.apply({{Prune{placeAt(tree, *owl)}}}, "remove");
    player.catchUp();
    CHECK(player.session.mode() == Mode::Classic);
    CHECK(player.noticeWith("knows too little"));
}

TEST_CASE("today's thing and its answers are the edition's, whatever the player did to it") {
    FakeBrowser one = withBirds();
    Player untaught(one);
    startToday(untaught);
    const std::string thing = secretOf(untaught);
    untaught.say({swim});

    FakeBrowser other = withBirds();
    Player player(other);
    const Tree& tree = player.deck().tree();
    const auto path =
        findNode(tree, tree.root(), [&](NodeId id) { return tree.text(id) == thing; });
    player.app.openDeck.apply(
        {{Tally{thing, 0, {{swim.text, {99, 99}}}}, Prune{placeAt(tree, *path)}}}, "remove");
    startToday(player);
    CHECK(secretOf(player) == thing);
    player.say({swim});
    CHECK(player.session.asking()->turns()[0].answer ==
          untaught.session.asking()->turns()[0].answer);
}

TEST_CASE("the date is the player's own, and a round that is begun outlasts midnight") {
    FakeBrowser browser = withBirds();
    Player player(browser);
    startToday(player);
    const std::string first = secretOf(player);
    CHECK(player.session.seed() == 19'675);
    browser.minutesAheadOfUtc = 120;
    player.catchUp();
    CHECK(player.session.seed() == 19'676);
    CHECK(secretOf(player) != first);

    player.say({swim});
    browser.time += 24 * hour;
    player.catchUp();
    Player reloaded(browser, player.host.note);
    CHECK(reloaded.session.asking()->turnsLeft() == 19);
    reloaded.say({guess(secretOf(player))});
    CHECK(reloaded.app.daily.isFinished(19'676));
    reloaded.catchUp();
    CHECK(Player(browser, reloaded.host.note).session.seed() == 19'677);
}

TEST_CASE("no reload, tab, backup or new start betters the day's result") {
    FakeBrowser browser = withBirds();
    Player player(browser);
    startToday(player);
    const std::string thing = secretOf(player);
    player.say({swim});
    player.catchUp();
    const std::string earlyNote = player.host.note;
    const std::string earlyBackup = player.backup();
    Player deaf(browser);
    deaf.host.hearsOtherTabs = false;
    player.say({giveUp});
    player.session.undo();
    player.catchUp();

    deaf.say({guess(thing)});
    deaf.catchUp();
    player.open(earlyBackup, "all.backup");
    player.session.playAgain();
    CHECK(player.session.mode() == Mode::Asking);
    startToday(player);
    Player reloaded(browser, earlyNote);
    for (const Player* tab : {&player, &deaf, &reloaded}) {
        REQUIRE(tab->session.result());
        CHECK_FALSE(tab->session.playerHasWon());
        CHECK(tab->score() == "0 to 1");
    }
}

TEST_CASE("the streak counts days played, won or not, and travels in a backup") {
    FakeBrowser browser = withBirds();
    Player player(browser);
    for (int day = 0; day < 3; ++day) {
        startToday(player);
        player.say({day == 1 ? giveUp : guess(secretOf(player))});
        browser.time += 24 * hour;
    }
    CHECK(player.app.daily.streak() == 3);

    FakeBrowser other = withBirds();
    other.time = browser.time;
    Player restored(other);
    restored.open(player.backup(), "all.backup");
    CHECK(restored.app.daily.streak() == 3);
    CHECK(restored.score() == "2 to 1");
    other.time += 24 * hour;
    CHECK(restored.app.daily.streak() == 0);
}

TEST_CASE("if today's thing can't be fetched, the page says so and plays on") {
    FakeBrowser browser = withBirds();
    Player player(browser);
    startToday(player);
    browser.site.clear();
    const Player reloaded(browser, player.host.note);
    CHECK(reloaded.session.mode() == Mode::Smart);
    CHECK(reloaded.noticeWith("couldn't fetch today's thing"));
}

TEST_CASE("a player's moves are stored under names that never change") {
    const Round round{"d",
                      Mode::Asking,
                      5,
                      {{1, swim}, {2, guess("hint")}, {3, hint}, {4, takeBack}, {5, giveUp}}};
    const std::string text =
        "round 3\nd\nasking 5\n1 ask Can it swim?\n2 guess hint\n3 hint\n4 take back\n5 give up\n";
    CHECK(writeRound(round) == text);
    CHECK(readRound(text) == round);
}
