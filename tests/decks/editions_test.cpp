#include "app/play/session.hpp"
#include "editing/merging/editions.hpp"
#include "knowledge/grade.hpp"
#include "knowledge/splitting.hpp"
#include "support/tab.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

// Each thing is told from the others by a question of its own.
std::string editionOf(std::int32_t number, const std::vector<std::string>& things) {
    Facts facts;
    for (const std::string& thing : things)
        for (const std::string& other : things)
            facts.addVotes(facts.addThing(thing), facts.addQuestion("Is it like " + other + '?'),
                           votesFor(thing == other ? Grade::Yes : Grade::No));
    const DeckInfo info{.title = "Anything", .format = Format::Deck, .edition = number};
    return writeDeck(Deck(info, treeFromFacts(facts), facts), Format::Deck).bytes;
}

// Holds a copy of the first edition that was taught an owl, and has since been sent the newest.
FakeBrowser browserAfterRelease() {
    FakeBrowser browser;
    const std::string first = browser.site["anything.deck"] = editionOf(0, {"cat", "rock"});
    {
        Tab earlier(browser);
        earlier.teach("owl");
        settle(browser);
    }
    browser.site["editions/anything-1.deck"] = first;
    browser.site["anything.deck"] = editionOf(starterEdition, {"cat", "rock", "bottle"});
    return browser;
}

} // namespace

TEST_CASE("a copy of an earlier edition is brought up to date before it opens") {
    FakeBrowser browser = browserAfterRelease();
    Tab tab(browser);
    CHECK((tab.knows("bottle") && tab.knows("owl")));
    CHECK(tab.app.openDeck.opening() == 1);
    CHECK(tab.noticeWith("I now know 4 things"));
    tab.teach("bat");
    wait(browser);

    browser.site.clear();
    const Tab later(browser);
    CHECK((later.knows("bottle") && later.knows("owl") && later.knows("bat")));
    CHECK(later.titles() == Titles{"Anything"});
    CHECK(later.app.notices.all().empty());
}

TEST_CASE("a copy stays as it is while the edition can't be fetched or stored") {
    for (const bool isFull : {false, true}) {
        FakeBrowser browser = browserAfterRelease();
        const auto site = browser.site;
        browser.full = isFull;
        if (!isFull)
            browser.site.erase("editions/anything-1.deck");
        {
            const Tab tab(browser);
            CHECK((tab.knows("owl") && !tab.knows("bottle")));
        }
        browser.site = site;
        browser.full = false;
        const Tab later(browser);
        CHECK((later.knows("owl") && later.knows("bottle")));
    }
}

TEST_CASE("a round in progress is played out on the old edition, and its lesson is kept") {
    FakeBrowser browser = browserAfterRelease();
    const std::string archive = browser.site.extract("editions/anything-1.deck").mapped();
    Tab other(browser);
    const std::string note =
        other.app.openDeck.id() + '\n' + writeRound(other.noteRound({Reply::No}));
    browser.site["editions/anything-1.deck"] = archive;

    Tab tab(browser, {}, note);
    CHECK_FALSE(tab.knows("bottle"));
    Replay replay;
    Session session{tab.app.openDeck,
                    tab.app.rounds,
                    tab.app.scorebook,
                    tab.app.daily,
                    tab.app.asking,
                    tab.app.notices,
                    replay,
                    1};
    session.update();
    other.app.openDeck.hold(true);
    session.playAgain();
    settle(browser);
    CHECK(tab.knows("bottle"));

    other.teach("bat");
    other.app.openDeck.hold(false);
    wait(browser);
    for (const Tab* each : {&tab, &other})
        CHECK((each->knows("bottle") && each->knows("owl") && each->knows("bat")));
}
