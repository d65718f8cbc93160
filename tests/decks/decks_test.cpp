// How decks come in, are looked after, and go out.
#include <catch2/generators/catch_generators.hpp>

#include "support/tab.hpp"

using namespace twenty;
using namespace twenty::test;

TEST_CASE("there is a game even if the starter can't be fetched") {
    FakeBrowser browser{.records = {}, .site = {}};
    const Tab tab(browser);
    CHECK(tab.knows("computer"));
    CHECK(tab.noticeWith("couldn't be fetched"));
}

TEST_CASE("an upload opens at once and never overwrites a deck") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.app.importer.upload("pets.txt", pets);
    CHECK((tab.knows("dog") && tab.app.openDeck.justArrived()));
    tab.upload();
    CHECK(Tab(browser).titles() == Titles{"pets 2", "pets", "Anything"});
}

TEST_CASE("an upload made while the page starts is the deck that stays open") {
    FakeBrowser browser;
    FakeHost host(browser);
    App app(host);
    app.start();
    for (int steps = GENERATE(0, 3, 5, 6, 7); steps > 0; --steps)
        host.step();
    app.importer.upload("pets.txt", pets);
    settle(browser);
    CHECK(app.openDeck.deck()->info().title == "pets");
}

TEST_CASE("a bad upload names its file and line, until a good one follows") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.upload("Q:Does it bark?\nA:dog\n", "short.txt");
    REQUIRE(tab.noticeWith("short.txt, line 1: "));
    CHECK(tab.app.notices.all().front().kind == Notice::Kind::Error);
    CHECK(tab.titles() == Titles{"Anything"});
    tab.upload();
    CHECK(tab.app.notices.all().empty());
    tab.upload("My pets\n" + pets);
    REQUIRE(tab.noticeWith("Line 1: "));
    CHECK(tab.app.notices.all().front().kind == Notice::Kind::Warning);
}

TEST_CASE("a bare file waits for its order") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.upload("Does it bark?\ndog\ncat\n");
    REQUIRE(tab.app.importer.orderQuestion());
    CHECK(tab.app.importer.orderQuestion()->thing == "dog");
    SECTION("and is read by the reply") {
        tab.app.importer.answerOrder(true);
        tab.app.exporter.save(tab.deck());
        CHECK(tab.host.saved.back() == Record{"pets.txt", pets});
    }
    SECTION("or is abandoned") {
        tab.app.importer.answerOrder({});
        CHECK(tab.titles() == Titles{"Anything"});
    }
    CHECK(!tab.app.importer.orderQuestion());
}

TEST_CASE("pasted text is a deck, or its fault is handed back") {
    FakeBrowser browser;
    Tab tab(browser);
    CHECK(tab.app.importer.paste("", "Q:Lonely?\n").find("line 1") != std::string::npos);
    CHECK(tab.app.notices.all().empty());
    CHECK(tab.app.importer.paste(" Mine ", pets).empty());
    CHECK(tab.title() == "Mine");
}

TEST_CASE("undo and redo are stored like any edit") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.teach("owl");
    CHECK(tab.app.openDeck.history().newestLesson()->question == "Is it owl?");
    tab.app.openDeck.step(Direction::Undo);
    CHECK(tab.app.openDeck.history().newestLesson() == nullptr);
    CHECK(!Tab(browser).knows("owl"));
    CHECK(tab.app.openDeck.history().next(Direction::Redo)->label == "owl");
    tab.app.openDeck.step(Direction::Redo);
    settle(browser);
    CHECK(Tab(browser).knows("owl"));
    CHECK(tab.host.askedToKeep == 1);
    tab.upload();
    CHECK(!tab.app.openDeck.history().next(Direction::Undo));
}

TEST_CASE("a deck that isn't open can be renamed, copied and saved") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.upload();
    tab.app.decks.rename("anything-1", "ёж/##1 %s");
    tab.app.decks.duplicate("anything-1");
    tab.app.exporter.saveStored("anything-1", Format::Il);
    settle(browser);
    CHECK(tab.title() == "pets");
    CHECK(Tab(browser).titles() == Titles{"ёж/##1 %s copy", "ёж/##1 %s", "pets"});
    CHECK(tab.host.saved.back() == Record{"ёж_##1 %s.txt", "I: Is it alive?\nL: cat\nL: rock\n"});
}

TEST_CASE("a deleted deck can come back until it is erased") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.upload();
    tab.teach("owl");
    const std::string id = tab.app.openDeck.id();
    tab.app.decks.remove(id);
    settle(browser);
    CHECK((tab.title() == "Anything" && !tab.app.openDeck.wasAskedFor()));
    CHECK(Tab(browser).titles() == Titles{"Anything"});
    SECTION("undone") {
        tab.app.decks.undoRemoval();
        settle(browser);
        CHECK(tab.knows("owl"));
        CHECK(Tab(browser).titles() == Titles{"pets", "Anything"});
        CHECK(tab.app.notices.all().empty());
    }
    SECTION("undone after another deletion") {
        tab.app.decks.remove("anything-1");
        settle(browser);
        tab.app.decks.undoRemoval();
        tab.app.decks.undoRemoval();
        settle(browser);
        CHECK(tab.knows("owl"));
        CHECK(Tab(browser).titles() == Titles{"pets", "Anything"});
    }
    SECTION("erased") {
        tab.app.decks.erase(id);
        settle(browser);
        CHECK(browser.records.size() == 3);
    }
    SECTION("left for 31 days") {
        browser.time += std::uint64_t{31} * 24 * 60 * 60 * 1000;
        const Tab later(browser);
        CHECK(browser.records.size() == 3);
    }
}

TEST_CASE("resetting a shipped deck can be undone") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.teach("owl");
    tab.app.decks.remove(tab.app.openDeck.id());
    settle(browser);
    CHECK(tab.app.decks.removal()->wasReset);
    CHECK((tab.title() == "Anything" && !tab.knows("owl")));
    tab.app.decks.undoRemoval();
    settle(browser);
    CHECK(tab.knows("owl"));
    CHECK(tab.app.notices.all().empty());
    CHECK(Tab(browser).titles() == Titles{"Anything"});
}

TEST_CASE("a backup restores every deck in another browser, once") {
    FakeBrowser home;
    Tab source(home);
    source.teach("owl");
    source.upload();
    home.full = true;
    source.teach("bat");
    source.app.backups.saveAll();
    settle(home);
    const std::string backup = source.host.saved.back().value;

    FakeBrowser school{.records = {}, .time = home.time};
    Tab tab(school);
    SECTION("whole") {
        tab.upload(backup, "all.backup");
        CHECK(tab.noticeWith("Restored 2 decks"));
        CHECK(tab.knows("owl"));
        tab.upload(backup, "all.backup");
        CHECK(tab.noticeWith("Skipped 2 decks"));
        CHECK(Tab(school).titles() == Titles{"pets", "Anything"});
        CHECK(Tab(school, {}, tab.app.decks.summaries().front().id).deck() == source.deck());
    }
    SECTION("over work of the browser's own, which it joins") {
        tab.teach("yak");
        tab.upload(backup, "all.backup");
        CHECK(tab.knows("yak"));
        CHECK(tab.titles() == Titles{"Anything", "pets"});
    }
    SECTION("cut short anywhere") {
        for (std::size_t size = 16; size < backup.size() - 1; ++size) {
            tab.upload(backup.substr(0, size), "all.backup");
            REQUIRE(tab.noticeWith("cut short"));
        }
    }
    SECTION("from a newer version") {
        tab.upload("twenty-backup 3\n", "all.backup");
        CHECK(tab.noticeWith("newer version"));
    }
}

TEST_CASE("a link's deck is added once, and a reload keeps its round") {
    FakeBrowser browser;
    browser.site["decks/pets.txt"] = pets;
    const DeckLink link = GENERATE(DeckLink{.file = "decks/pets.txt"}, DeckLink{.packed = pets});
    Tab first(browser, link);
    CHECK((first.knows("dog") && first.app.openDeck.justArrived()));
    first.teach("owl");
    const Round round = first.noteRound({Reply::No});
    settle(browser);

    Tab again(browser, link, first.host.note);
    CHECK((again.knows("owl") && !again.app.openDeck.justArrived()));
    CHECK(again.round() == round);
    CHECK(again.titles().size() == 1);

    again.app.decks.openShipped(Shipped::Classic);
    settle(browser);
    CHECK((again.host.address.file + again.host.address.packed).empty());
}

TEST_CASE("a linked file that has changed is offered beside the player's copy") {
    FakeBrowser browser;
    const DeckLink link{.file = "pets.txt"};
    browser.site["pets.txt"] = pets;
    CHECK(Tab(browser, link).knows("dog"));
    CHECK(Tab(browser, link).app.notices.all().empty());

    browser.site["pets.txt"] = "A:gerbil\n";
    Tab tab(browser, link);
    CHECK(tab.knows("dog"));
    REQUIRE(tab.noticeWith("has changed"));
    tab.noticeWith("has changed")->action();
    settle(browser);
    const Tab again(browser, link);
    CHECK((again.knows("gerbil") && again.app.notices.all().empty()));
    CHECK(again.titles() == Titles{"pets 2", "pets"});
}

TEST_CASE("a bad link is refused, and the usual deck opens") {
    FakeBrowser browser;
    const Tab tab(browser, GENERATE(DeckLink{.file = "gone.txt"}, DeckLink{.packed = "Q:Alone?"}));
    CHECK(tab.title() == "Anything");
    CHECK(tab.noticeWith("Couldn't open"));
}

TEST_CASE("a small deck is shared whole, and a large one gets no link") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.app.exporter.share("anything-1");
    settle(browser);
    CHECK(tab.app.exporter.shareLink()->copied);
    FakeBrowser other;
    CHECK(Tab(other, {.packed = tab.app.exporter.shareLink()->address}).deck() == tab.deck());

    tab.teach(std::string(9000, 'x'));
    tab.app.exporter.share("anything-1");
    settle(browser);
    CHECK(tab.app.exporter.shareLink()->address.empty());
}

TEST_CASE("a deck's size and age are put in words") {
    const DeckSummary deck{
        .id = "a", .title = "A", .size = 19'883, .changed = 1000, .edited = true};
    CHECK(sizeInWords(deck) == "9,942 answers");
    CHECK(ageInWords(deck, 0) == "Changed just now");
    CHECK(ageInWords(deck, 61'000) == "Changed 1 minute ago");
    CHECK(ageInWords(deck, 200'000'000) == "Changed 2 days ago");
}
