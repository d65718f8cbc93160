// Deleted decks can be had back, and the list says truly what each deck is.
#include <catch2/generators/catch_generators.hpp>

#include "support/tab.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

constexpr std::uint64_t day = std::uint64_t{24} * 60 * 60 * 1000;

Titles deletedTitles(const Tab& tab) {
    Titles titles;
    for (const DeckSummary& deck : tab.app.decks.recentlyDeleted())
        titles.push_back(deck.title);
    return titles;
}

// Teaches the open deck an owl, deletes it, closes the Undo bar, and returns its id.
std::string teachAndDelete(Tab& tab) {
    tab.teach("owl");
    const std::string id = tab.app.openDeck.id();
    tab.app.decks.remove(id);
    tab.app.decks.forgetRemovals();
    wait(tab.host.browser);
    return id;
}

} // namespace

TEST_CASE("a deleted deck is kept for 30 days, and comes back under a free title") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.upload();
    const std::string id = teachAndDelete(tab);
    tab.upload();
    browser.time += 29 * day;
    Tab later(browser);
    REQUIRE(deletedTitles(later) == Titles{"pets"});
    CHECK(deletionInWords(later.app.decks.recentlyDeleted()[0], browser.time) ==
          "Deleted 29 days ago");
    later.app.decks.bringBack(id);
    settle(browser);
    CHECK(deletedTitles(tab).empty());
    CHECK(tab.titles() == Titles{"pets 2", "pets", "Anything"});
    const Tab reopened(browser, {}, id);
    CHECK((reopened.knows("owl") && reopened.title() == "pets 2"));
}

TEST_CASE("a reset deck comes back in place of an untaught copy, or beside a taught one") {
    FakeBrowser browser;
    std::string id;
    {
        Tab earlier(browser);
        id = teachAndDelete(earlier);
    }
    Tab tab(browser);
    const bool taught = GENERATE(true, false);
    if (taught)
        tab.teach("bat");
    tab.app.decks.bringBack(id);
    CHECK(deletedTitles(tab).empty());
    settle(browser);
    CHECK(tab.knows(taught ? "bat" : "owl"));
    CHECK(tab.titles() == (taught ? Titles{"Anything 2", "Anything"} : Titles{"Anything"}));
    CHECK((deletedTitles(tab).empty() && tab.app.notices.all().empty()));
    // Removing one of two copies leaves no fresh one, so it is not called a reset.
    CHECK(tab.app.decks.summaries().front().resets == !taught);
}

TEST_CASE("Undo is not offered for a deck that another tab has erased") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.upload();
    tab.app.decks.remove("anything-1");
    settle(browser);
    REQUIRE(tab.app.decks.removal());
    Tab other(browser);
    other.app.decks.erase("anything-1");
    settle(browser);
    CHECK((!tab.app.decks.removal() && deletedTitles(tab).empty()));
}

TEST_CASE("full storage takes the oldest deleted deck, and no more than it needs") {
    FakeBrowser browser;
    Tab tab(browser);
    for (const char* name : {"old.txt", "new.txt"}) {
        tab.upload(pets, name);
        teachAndDelete(tab);
        browser.time += day;
    }
    browser.full = true;
    tab.teach("bat");
    settle(browser);
    browser.full = false;
    wait(browser);
    CHECK(deletedTitles(tab) == Titles{"new"});
}

TEST_CASE("a deck deleted while storage is blocked is kept, and stays deleted") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.upload();
    browser.blocked = true;
    tab.app.decks.remove("anything-1");
    wait(browser);
    browser.blocked = false;
    wait(browser);
    CHECK(deletedTitles(Tab(browser)) == Titles{"Anything"});
}

TEST_CASE("a deck that was found damaged is listed so after a reload") {
    FakeBrowser browser;
    std::string id;
    {
        Tab tab(browser);
        tab.upload();
        tab.teach("owl");
        settle(browser);
        id = tab.app.openDeck.id();
    }
    browser.records.at(editKey(id, 1)).resize(20);
    Tab tab(browser);
    tab.app.decks.rescue(id);
    settle(browser);
    Tab later(browser);
    const std::vector<DeckSummary> decks = later.app.decks.summaries();
    CHECK(std::ranges::find(decks, id, &DeckSummary::id)->condition == Condition::Damaged);
    later.app.store.discard(id);
    settle(browser);
    CHECK(!browser.records.contains(damagedKey(id)));
}

TEST_CASE("no two decks are listed under one title") {
    FakeBrowser browser;
    Tab first(browser);
    Tab second(browser);
    first.app.importer.upload("Twenty Questions.txt", pets);
    second.upload(pets, "Twenty Questions.txt");
    first.upload(pets, "Animals.txt");
    std::set<std::string> titles;
    for (const DeckSummary& deck : first.app.decks.summaries())
        CHECK(titles.insert(deck.title).second);
}
