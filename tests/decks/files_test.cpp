// No file is lost or misread without a word.
#include <catch2/generators/catch_generators.hpp>

#include "support/tab.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

const std::string bare = "Does it bark?\ndog\ncat\n";

ChosenFile chosen(Tab& tab, const std::string& name, const std::optional<std::string>& bytes) {
    return {name, bytes ? bytes->size() : 0, [&tab, bytes](const ChosenFile::OnBytes& done) {
                tab.host.read({}, [done, bytes](const auto&) { done(bytes); });
            }};
}

std::string largeFile(const std::string& text) {
    return text + std::string(longReadingBytes, '\n');
}

bool stepUntilNotice(FakeHost& host, const Notices& notices, const std::string& text) {
    while (std::ranges::find(notices.all(), text, &Notice::text) == notices.all().end())
        if (!host.step())
            return false;
    return true;
}

} // namespace

TEST_CASE("each of several files gets its own result") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.app.uploads.add({chosen(tab, "bad.txt", "Q:Alone?\n"),
                         chosen(tab, "one.txt", bare),
                         chosen(tab, "two.txt", bare),
                         chosen(tab, "folder", std::nullopt),
                         {"huge.txt", std::uint64_t{1} << 33, {}},
                         chosen(tab, "good.txt", pets)});
    settle(browser);
    CHECK(tab.title() == "good");
    CHECK(tab.app.importer.orderQuestion()->fileName == "one.txt");
    tab.app.importer.answerOrder({});
    CHECK(tab.app.importer.orderQuestion()->fileName == "two.txt");
    tab.app.importer.answerOrder(true);
    CHECK(tab.titles() == Titles{"two", "good", "Anything"});
    REQUIRE(tab.app.notices.all().size() == 1);
    CHECK(tab.app.notices.all().front().kind == Notice::Kind::Error);
    for (const char* words : {"bad.txt, line 1", "Skipped one.txt", "Added two.txt as “two”",
                              "folder: it could not be read", "huge.txt: it is over", "Added good"})
        CHECK(tab.noticeWith(words));

    tab.app.uploads.add({chosen(tab, "more.txt", pets)});
    settle(browser);
    CHECK(tab.app.notices.all().empty());
}

TEST_CASE("a bare file's question goes when the player moves on, and they are told") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.upload(bare, "left.txt");
    SECTION("to another game") {
        tab.app.decks.openShipped(Shipped::Classic);
    }
    SECTION("to a new deck") {
        tab.app.decks.create(Deck());
    }
    SECTION("to another file") {
        tab.upload();
    }
    SECTION("to a link") {
        tab.host.address = {.packed = pets};
        tab.app.links.follow([] {});
    }
    settle(browser);
    CHECK(!tab.app.importer.orderQuestion());
    CHECK(tab.noticeWith("Didn't add left.txt"));
    tab.app.importer.answerOrder(true);
    CHECK(tab.titles().size() == 2);
}

TEST_CASE("a linked bare file's question outlasts the opening of the usual deck") {
    FakeBrowser browser;
    browser.site["tree.txt"] = bare;
    const Tab tab(browser, {.file = "tree.txt"});
    CHECK((tab.title() == "Anything" && tab.app.importer.orderQuestion()));
}

TEST_CASE("a bare deck reads back as it was saved, whatever its title") {
    FakeBrowser browser;
    Tab tab(browser);
    const bool yesFirst = GENERATE(true, false);
    tab.app.importer.paste(GENERATE("Tree", "Knowledge", ".tree", "Pets"), bare);
    tab.app.importer.answerOrder(yesFirst);
    const Tree tree = tab.deck().tree();
    tab.app.exporter.save(tab.deck(), Format::Bare);
    const auto [name, bytes] = tab.host.saved.back();
    CHECK(orderForFileName(name) == (yesFirst ? std::nullopt : std::optional(First::No)));
    tab.upload(bytes, name);
    tab.app.importer.answerOrder(yesFirst);
    CHECK(tab.deck().tree() == tree);
}

TEST_CASE("one name in a deck called Tree reads back as a name") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.app.importer.paste("Tree", "Maria\n");
    tab.app.exporter.save(tab.deck());
    CHECK(readDeck(tab.host.saved[0].value, {tab.host.saved[0].key}).deck.holdsNames());
}

TEST_CASE("a backup that an editor has saved again is restored") {
    FakeBrowser home;
    Tab source(home);
    source.upload();
    source.app.backups.saveAll();
    settle(home);
    const std::string backup = source.host.saved.back().value;
    std::string crlf;
    std::string utf16 = "\xFF\xFE";
    for (const char byte : backup) {
        crlf.append(byte == '\n' ? "\r" : "") += byte;
        utf16.append({byte, '\0'});
    }
    for (const std::string& file : {"\uFEFF" + backup, crlf, "\uFEFF" + crlf, utf16}) {
        FakeBrowser school;
        Tab tab(school);
        tab.upload(file, "all.backup");
        CHECK(tab.noticeWith("Restored 1 deck"));
        CHECK(tab.app.notices.all().front().kind == Notice::Kind::Info);
    }
}

TEST_CASE("a link's other readings are tried in turn, and each file has its own copy") {
    FakeBrowser browser;
    browser.site["unit%231.txt"] = pets;
    browser.site["unit%232.txt"] = "A:gerbil\n";
    const DeckLink first{.file = "unit", .otherFiles = {"unit%231.txt"}};
    CHECK(Tab(browser, first).title() == "unit#1");
    CHECK(Tab(browser, {.file = "unit", .otherFiles = {"unit%232.txt"}}).knows("gerbil"));
    browser.site.erase("unit%231.txt");
    const Tab again(browser, first);
    CHECK((again.knows("dog") && again.titles().size() == 2 && again.app.notices.all().empty()));

    browser.site["a b.txt"] = pets;
    browser.site["a+b.txt"] = "A:gerbil\n";
    CHECK(Tab(browser, {.file = "a b.txt", .otherFiles = {"a+b.txt"}}).knows("dog"));
}

TEST_CASE("a large file is announced before it is read") {
    FakeBrowser browser;
    Tab tab(browser);
    SECTION("from a disk") {
        tab.app.uploads.add({chosen(tab, "big.txt", largeFile(pets))});
    }
    SECTION("from a link") {
        browser.site["big.txt"] = largeFile(pets);
        tab.host.address = {.file = "big.txt"};
        tab.app.links.follow([] {});
    }
    SECTION("once its order is known") {
        tab.upload(largeFile(bare), "big.txt");
        tab.app.importer.answerOrder(true);
    }
    REQUIRE(stepUntilNotice(tab.host, tab.app.notices, "Reading big.txt…"));
    CHECK(tab.title() == "Anything");
    settle(browser);
    CHECK((tab.title() == "big" && tab.app.notices.all().empty()));
}

TEST_CASE("a large stored deck is announced, and misses no edit made meanwhile") {
    FakeBrowser browser;
    Tab tab(browser);
    Tab other(browser);
    other.upload();
    const std::string id = other.app.openDeck.id();
    browser.records.at(snapshotKey(id)).append(longReadingBytes, '\n');
    tab.host.hearsOtherTabs = false;
    tab.app.decks.open(id);
    REQUIRE(stepUntilNotice(tab.host, tab.app.notices, "Reading “pets”…"));
    other.teach("owl");
    settle(browser);
    CHECK((tab.knows("owl") && tab.app.notices.all().empty()));
}

TEST_CASE("what was said of one deck is taken down when another opens") {
    FakeBrowser browser;
    Tab tab(browser);
    tab.app.notices.show({.text = "A new version is ready."});
    tab.upload("My pets\nQ:Big\nA:whale\nA:ant\n");
    tab.app.exporter.save(tab.deck(), Format::Bare);
    REQUIRE(tab.app.notices.all().size() == 3);
    SECTION("by choice") {
        tab.app.decks.openShipped(Shipped::Classic);
    }
    SECTION("by upload") {
        tab.upload();
    }
    SECTION("in place of a deleted one") {
        tab.app.decks.remove(tab.app.openDeck.id());
    }
    settle(browser);
    CHECK((tab.app.notices.all().size() == 1 && tab.noticeWith("new version")));
}
