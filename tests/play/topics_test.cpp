// Rounds that keep to a topic, and the addresses that ask for them.
#include "app/play/sharing.hpp"
#include "play/session_player.hpp"
#include "support/topic_table.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

FakeBrowser shippingTopics() {
    return {.records = {}, .site = {{"anything.deck", topicDeckFile()}}};
}

std::string topicOf(const Player& player) {
    return player.session.topic() != nullptr ? std::string(player.session.topic()->id) : "";
}

} // namespace

TEST_CASE("a topic lasts over rounds, sides and visits") {
    FakeBrowser browser = shippingTopics();
    Player player(browser);
    player.session.setMode(Mode::Classic);
    player.session.setTopic("Food");
    CHECK(player.session.mode() == Mode::Smart);
    while (!player.session.result())
        player.say({Reply::Yes});
    settle(browser);
    CHECK(topicOf(Player(browser)) == "food");
    player.session.playAgain();
    CHECK(topicOf(player) == "food");
    player.session.setMode(Mode::Asking);
    CHECK(topicOf(player) == "food");
    player.session.setTopic("animals");
    player.session.setMode(Mode::Smart);
    player.say({Reply::No});
    settle(browser);
    const Player later(browser);
    CHECK(topicOf(later) == "animals");
    CHECK(later.prompt() == player.prompt());
    CHECK(later.replay.exchanges().size() == 1);
}

TEST_CASE("another topic sets a begun round aside, and the same one goes on with it") {
    FakeBrowser browser = shippingTopics();
    Player player(browser);
    player.session.setTopic("animals");
    player.say({Reply::No});
    player.session.setTopic("animals");
    CHECK(player.replay.exchanges().size() == 1);
    player.session.setTopic("");
    CHECK((topicOf(player).empty() && player.replay.exchanges().empty()));
    player.session.undo();
    CHECK((topicOf(player) == "animals" && player.replay.exchanges().size() == 1));
}

TEST_CASE("a topic that the deck lacks is refused, and other decks have none") {
    FakeBrowser browser = shippingTopics();
    Player player(browser);
    player.session.setTopic("animals");
    for (const std::string name : {"jobs", "dinosaurs"}) {
        player.session.setTopic(name);
        CHECK(player.noticeWith("no topic called “" + name) != nullptr);
        CHECK(topicOf(player) == "animals");
    }
    player.open(topicDeckFile(), "mine.deck");
    player.session.setMode(Mode::Smart);
    CHECK(topicOf(player).empty());
}

TEST_CASE("an invitation opens Anything, whatever was played last, and leaves the address") {
    FakeBrowser browser = shippingTopics();
    Player(browser).open();
    browser.invitation = {.topic = "food"};
    Tab tab(browser);
    CHECK(tab.app.openDeck.shipped() == Shipped::Anything);
    Sharing sharing(tab.host, tab.app.notices);
    CHECK(sharing.takeWish(tab.deck()).value().topic == "food");
    CHECK_FALSE(sharing.takeWish(tab.deck()));
}

TEST_CASE("You guess thinks only of things in its topic") {
    FakeBrowser browser = shippingTopics();
    Player player(browser);
    player.session.setMode(Mode::Asking);
    player.session.setTopic("food");
    const Facts& facts = player.deck().facts();
    for (int round = 0; round < 20; ++round) {
        player.say({PlayerMove{PlayerMove::Kind::GiveUp}});
        const TextId thing = facts.things().find(player.session.result()->thing).value();
        CHECK(isInScope(facts, thing, topicNamed("food")->scope));
        player.session.playAgain();
    }
}

TEST_CASE("a friend's link starts one round on their thing, which outlasts a reload") {
    FakeBrowser browser = shippingTopics();
    Player player(browser);
    Sharing sharing(player.host, player.app.notices);
    const std::string link = sharing.linkToThing("an otter");
    const auto follow = [&](const std::string& code) {
        browser.invitation = {.thing = code};
        player.session.wishFor(sharing.takeWish(player.deck()).value_or(Wish{}));
        player.app.decks.openShipped(Shipped::Anything);
        player.catchUp();
    };
    const std::string code = link.substr(link.find('=') + 1);
    CHECK(code == "84235418556");
    player.session.setTopic("food");
    follow(code);
    CHECK_FALSE(player.session.levelToChoose());
    player.session.setLevel(Level::Hard);
    player.say({PlayerMove{PlayerMove::Kind::Hint}});
    follow(code);
    CHECK(player.replay.exchanges().size() == 1);
    follow(code.substr(1));
    CHECK(player.noticeWith("the thing in that link") != nullptr);

    Player later(browser);
    later.say({PlayerMove{PlayerMove::Kind::GiveUp}});
    CHECK(later.session.result()->thing == "an otter");
    later.session.playAgain();
    CHECK(later.session.chosenThing().empty());
}
