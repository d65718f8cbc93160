// Nothing taught is lost: not to another tab, a failing store or a damaged record.
#include <catch2/generators/catch_generators.hpp>

#include "app/storage/records.hpp"
#include "support/tab.hpp"

using namespace twenty;
using namespace twenty::test;

TEST_CASE("a lesson is called saved only once it has committed") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.upload();
    tab.teach("owl");
    CHECK(tab.app.store.saveState() == SaveState::Saving);
    while (tab.app.store.saveState() == SaveState::Saving)
        REQUIRE(tab.host.step());
    CHECK(tab.app.store.saveState() == SaveState::Saved);
    FakeBrowser afterCrash{.records = browser.records};
    CHECK(Tab(afterCrash).knows("owl"));
}

TEST_CASE("a lesson costs one small write, however large the deck") {
    std::string chain;
    for (int depth = 0; depth < 30'000; ++depth)
        chain += "Q:Is it " + std::to_string(depth) + "?\nA:cat\n";
    FakeBrowser browser;
    Tab tab(browser);
    tab.app.importer.upload("chain.txt", chain + "A:end\n");
    CHECK(tab.deck().tree().size() == 60'001);
    wait(browser);
    tab.host.bytesWritten = 0;
    tab.teach("owl");
    wait(browser);
    CHECK(tab.host.bytesWritten < 500);
    CHECK(Tab(browser).deck() == tab.deck());
}

TEST_CASE("a reload returns to its own deck and round, and a new tab to the last one") {
    FakeBrowser browser;
    Tab first(browser);
    const Round round = first.noteRound({Reply::Yes, Reply::No});
    Tab second(browser);
    CHECK(second.round() == round);
    second.upload();
    CHECK(!second.round());
    second.noteRound({Reply::No});
    settle(browser);
    CHECK(Tab(browser).title() == "pets");

    const Tab reloaded(browser, {}, first.host.note);
    CHECK(reloaded.title() == "Anything");
    CHECK(reloaded.round() == round);
}

TEST_CASE("the journal is folded, and a tab that missed the folds catches up") {
    FakeBrowser browser;
    Tab busy(browser);
    Tab asleep(browser);
    asleep.app.openDeck.hold(true);
    for (int number = 0; number < 450; ++number) {
        busy.teach("thing " + std::to_string(number));
        wait(browser);
    }
    CHECK(browser.records.size() < 210);
    asleep.teach("owl", "rock");
    asleep.app.openDeck.hold(false);
    wait(browser);
    CHECK(asleep.deck().tree().size() == 3 + 2 * 451);
    CHECK(asleep.deck() == busy.deck());
    CHECK(Tab(browser).deck() == busy.deck());
}

TEST_CASE("two tabs keep both lessons, and a held deck doesn't move") {
    FakeBrowser browser;
    Tab first(browser);
    Tab second(browser);
    second.host.hearsOtherTabs = GENERATE(true, false);
    second.app.openDeck.hold(true);
    const std::uint64_t opening = second.app.openDeck.opening();
    first.teach("owl");
    second.teach("bat", GENERATE("cat", "rock"));
    settle(browser);
    CHECK(second.app.store.saveState() == SaveState::Saved);
    CHECK(!second.knows("owl"));
    CHECK(first.knows("bat"));

    second.app.openDeck.hold(false);
    settle(browser);
    CHECK(second.knows("owl"));
    CHECK(second.deck() == first.deck());
    CHECK(second.app.openDeck.opening() == opening);
    CHECK(Tab(browser).app.decks.summaries().front().size == 7);

    second.app.openDeck.step(Direction::Undo);
    settle(browser);
    CHECK((first.knows("owl") && !first.knows("bat")));
}

TEST_CASE("two first visits at once make one starter deck") {
    FakeBrowser browser;
    FakeHost hosts[] = {FakeHost(browser), FakeHost(browser)};
    App first(hosts[0]);
    App second(hosts[1]);
    first.start();
    second.start();
    settle(browser);
    CHECK(Tab(browser).titles() == Titles{"Anything"});
}

TEST_CASE("a lesson outlives the deletion of its deck in another tab") {
    FakeBrowser browser;
    Tab deleter(browser);
    if (GENERATE(true, false))
        deleter.upload();
    deleter.teach("owl");
    Tab teacher(browser);
    const std::string id = teacher.app.openDeck.id();
    teacher.app.openDeck.hold(true);

    deleter.app.decks.remove(id);
    const bool erasedFirst = GENERATE(true, false);
    if (erasedFirst)
        deleter.app.decks.erase(id);
    settle(browser);
    CHECK(teacher.noticeWith("deleted or reset"));
    teacher.teach("bat");
    settle(browser);
    deleter.app.decks.erase(id);
    settle(browser);

    CHECK(!teacher.noticeWith("deleted or reset"));
    const Tab later(browser, {}, id);
    CHECK((later.knows("owl") && later.knows("bat")));
}

TEST_CASE("with storage full or blocked, play goes on and saving resumes") {
    FakeBrowser browser;
    bool& fault = GENERATE(true, false) ? browser.full : browser.blocked;
    fault = GENERATE(true, false);
    Tab tab(browser);
    fault = true;
    tab.teach("owl");
    wait(browser);
    CHECK(tab.app.store.saveState() == SaveState::NotSaving);
    const Notice* notice = tab.noticeWith(browser.full ? "storage is full" : "blocked");
    REQUIRE(notice);
    notice->action();
    CHECK(readDeck(tab.host.saved.back().value).deck == tab.deck());

    tab.upload();
    tab.teach("bat");
    fault = false;
    wait(browser);
    CHECK(tab.app.store.saveState() == SaveState::Saved);
    CHECK(tab.app.notices.all().empty());
    CHECK(Tab(browser, {}, "anything-1").knows("owl"));
    CHECK(Tab(browser, {}, tab.host.note).knows("bat"));
}

TEST_CASE("a commit that is wrongly reported as failed is not made twice") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.host.losesReplies = GENERATE(true, false);
    tab.upload();
    tab.host.losesReplies = true;
    tab.teach("owl");
    settle(browser);
    CHECK(tab.app.store.saveState() == SaveState::NotSaving);
    tab.host.losesReplies = false;
    wait(browser);
    CHECK(tab.app.store.saveState() == SaveState::Saved);
    CHECK(Tab(browser).deck().tree().size() == 5);
}

TEST_CASE("a deck can be deleted to make room") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.upload();
    const bool inEarlierVisit = GENERATE(true, false);
    if (inEarlierVisit) {
        Tab earlier(browser);
        earlier.app.decks.remove("anything-1");
        settle(browser);
        browser.time += 120'000;
    }
    browser.full = true;
    tab.teach("owl");
    settle(browser);
    if (!inEarlierVisit)
        tab.app.decks.remove("anything-1");
    wait(browser);
    CHECK(!browser.records.contains(snapshotKey("anything-1")));
}

TEST_CASE("a damaged or newer record is left alone, and can be saved") {
    FakeBrowser browser;
    std::string id;
    {
        Tab tab(browser);
        tab.upload();
        tab.teach("owl");
        tab.teach("bat");
        settle(browser);
        id = tab.app.openDeck.id();
    }
    const std::string key = GENERATE_COPY(headKey(id), snapshotKey(id), editKey(id, 1));
    std::string& value = browser.records.at(key);
    const bool newer = GENERATE(true, false);
    if (newer)
        value[value.find_first_of("123")] = '9';
    else
        value.resize(value.size() / 2);
    const auto before = browser.records;

    Tab tab(browser);
    CHECK(tab.title() == "Anything");
    tab.teach("yak");
    wait(browser);
    const Notice* notice = tab.noticeWith(newer ? "newer version" : "damaged");
    REQUIRE(notice);
    notice->action();
    settle(browser);
    CHECK(tab.host.saved.back().value.find(before.at(key)) != std::string::npos);

    tab.app.decks.rescue(id);
    wait(browser);
    CHECK(tab.knows("bat") == (key != snapshotKey(id)));
    for (const auto& [oldKey, oldValue] : before)
        if (idInKey(oldKey) == id)
            CHECK(browser.records.at(oldKey) == oldValue);
}

TEST_CASE("with every record spoilt, the player is told and can still play") {
    FakeBrowser browser;
    Tab(browser).upload();
    for (auto& [key, value] : browser.records)
        value = "?";
    const Tab tab(browser);
    CHECK(tab.noticeWith("damaged"));
    CHECK(tab.titles() == Titles{"Anything", "Unreadable deck", "Unreadable deck 2"});
}

TEST_CASE("a folded deck whose head is damaged is rescued exactly") {
    FakeBrowser browser;
    Tab tab(browser);
    for (int number = 0; number < 120; ++number) {
        tab.teach("thing " + std::to_string(number));
        wait(browser);
    }
    FakeBrowser later{.records = browser.records};
    REQUIRE(readHead(later.records.at(headKey("anything-1"))).base > 0);
    later.records.at(headKey("anything-1")).resize(40);
    Tab rescuer(later);
    CHECK(rescuer.noticeWith("“Anything”: it is damaged"));
    rescuer.app.decks.rescue("anything-1");
    settle(later);
    CHECK(rescuer.deck().tree() == tab.deck().tree());
}

TEST_CASE("a tab whose records are damaged under it goes on in a copy") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.upload();
    const std::string key = headKey(tab.app.openDeck.id());
    browser.records[key] = "twenty-head 2\n";
    tab.teach("owl");
    settle(browser);
    CHECK(browser.records[key] == "twenty-head 2\n");
    CHECK(tab.app.store.saveState() == SaveState::Saved);
    CHECK(Tab(browser).knows("owl"));
}
