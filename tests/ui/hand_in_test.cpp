// Handing in, from a pupil's page to a teacher's tabs. Here a link is its own bytes.
#include "ui/player.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

std::string sharedBy(Tab& tab) {
    tab.app.exporter.share(tab.app.openDeck.id());
    settle(tab.host.browser);
    return tab.app.exporter.shareLink()->address;
}

std::string handedInBy(const std::string& pupil, const std::string& link,
                       const std::string& thing) {
    FakeBrowser home;
    Tab tab(home, {.packed = link});
    tab.teach(thing, "mouse");
    tab.app.exporter.gatherLessons(tab.app.openDeck.id(), [&](HandIn lessons) {
        lessons.pupil = pupil;
        tab.app.exporter.handIn(lessons);
    });
    settle(home);
    return tab.app.exporter.shareLink()->address;
}

std::size_t stored(const FakeBrowser& browser) {
    return std::ranges::count_if(
        browser.records, [](const auto& record) { return record.first.starts_with("inbox/"); });
}

} // namespace

TEST_CASE("a pupil hands in under their name, once there is something to hand in") {
    PagePlayer pupil(GENERATE(desktop, phone));
    pupil.press("Decks", "tab");
    CHECK_FALSE(pupil.has("button", "Hand in pets"));
    pupil.tab.app.decks.rename(pupil.tab.app.openDeck.id(), "Mine");
    pupil.settle();
    pupil.press("Hand in Mine");
    CHECK(pupil.says("There is nothing to hand in yet."));
    pupil.press("Close");
    pupil.tab.teach("owl", "parrot");
    pupil.press("Hand in Mine");
    CHECK(pupil.says("You taught me about: owl"));
    pupil.submit("Your name", "Sam");
    CHECK(pupil.has("img", "QR code*"));
    const HandIn handIn = readHandIn(pupil.tab.host.clipboard);
    CHECK(handIn.pupil == "Sam");
    CHECK(handIn.edits.size() == 1);
}

TEST_CASE("each scan opens a tab, and all wait for their own deck until they are merged") {
    PagePlayer teacher(GENERATE(desktop, phone));
    const std::string id = teacher.tab.app.openDeck.id();
    const std::string link = sharedBy(teacher.tab);
    teacher.tab.app.decks.rename(id, "Year 4");
    teacher.upload(pets, "pets.txt");
    const std::string sam = handedInBy("Sam", link, "cat");
    for (const std::string& scanned : {sam, handedInBy("Kim", link, "rat"), sam}) {
        Tab scan(teacher.browser, {.packed = scanned});
        CHECK(scan.title() == "Year 4");
        CHECK(scan.app.inbox.takeWish());
        CHECK(scan.host.address.packed.empty());
    }
    CHECK(stored(teacher.browser) == 2);

    teacher.press("Decks", "tab");
    teacher.answer({"Merge 2 hand-ins into Year 4", "Close", "Merge 2 hand-ins into Year 4"});
    CHECK(attribute(teacher.find("checkbox", "New thing: “cat”"), "aria-description") ==
          "From Sam");
    teacher.press("New thing: “rat”", "checkbox");
    {
        const Tab scanned(teacher.browser, {.packed = handedInBy("Ann", link, "vole")});
    }
    teacher.settle();
    CHECK(teacher.says("6 changes from 3 hand-ins."));
    teacher.press("Merge (*");
    CHECK(teacher.tab.knows("vole"));
    CHECK_FALSE(teacher.tab.knows("rat"));
    CHECK(stored(teacher.browser) == 0);

    teacher.press("Undo merge");
    CHECK(stored(teacher.browser) == 3);
    teacher.answer({"Merge 3 hand-ins into Year 4", "Discard"});
    CHECK(stored(teacher.browser) == 0);
    teacher.press("Undo");
    CHECK(stored(teacher.browser) == 3);
}

TEST_CASE("a merge in one tab ends the same merge in another, and a late scan brings nothing") {
    PagePlayer teacher(desktop);
    const std::string sam = handedInBy("Sam", sharedBy(teacher.tab), "cat");
    Tab scan(teacher.browser, {.packed = sam});
    scan.app.merger.begin();
    teacher.press("Decks", "tab");
    teacher.answer({"Merge 1 hand-in into pets", "Merge (2)"});
    CHECK_FALSE(scan.app.merger.isUnderWay());
    CHECK(scan.noticeWith("another tab") != nullptr);

    teacher.upload(sam, "sam.lessons");
    CHECK(teacher.says("Nothing new in 1 hand-in."));
    teacher.press("Close");
    CHECK(stored(teacher.browser) == 0);
}

TEST_CASE("a hand-in stays in storage for as long as its merge is not there") {
    FakeBrowser browser;
    Tab teacher(browser);
    teacher.upload(fourThings);
    teacher.upload(handedInBy("Sam", sharedBy(teacher), "cat"), "sam.lessons");
    teacher.app.merger.begin();
    browser.full = true;
    teacher.app.merger.finish();
    settle(browser);
    CHECK(stored(browser) == 1);
    browser.full = false;
    wait(browser);
    CHECK(stored(browser) == 0);
    CHECK(Tab(browser).knows("cat"));
}

TEST_CASE("a hand-in for a deck that isn't here says so, and a damaged one is refused") {
    FakeBrowser elsewhere;
    Tab other(elsewhere);
    other.upload(fourThings, "Birds.txt");
    const std::string sam = handedInBy("Sam", sharedBy(other), "cat");
    PagePlayer teacher(desktop);
    teacher.upload(sam.substr(0, sam.size() - 5), "cut.lessons");
    CHECK(teacher.has("alert", "Couldn't open cut.lessons*"));
    CHECK(stored(teacher.browser) == 0);
    teacher.upload(sam, "sam.lessons");
    CHECK(teacher.has("alert", "The lessons from Sam are for “Birds”*"));
    teacher.press("Close");
    CHECK(stored(teacher.browser) == 1);
}
