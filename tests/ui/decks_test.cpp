// The Decks tab and its dialogs.
#include "ui/paint/middle_cut.hpp"
#include "ui/player.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

struct OnDecks : PagePlayer {
    explicit OnDecks(const Viewport& viewport) : PagePlayer(viewport) { press("Decks", "tab"); }
};

} // namespace

TEST_CASE("a card opens its deck, and the open one is marked") {
    OnDecks player(GENERATE(desktop, phone));
    CHECK(attribute(player.find("button", "Open pets"), "aria-current") == "true");
    CHECK(attribute(player.find("button", "Open Twenty Questions"), "aria-current").empty());
    player.press("Open Twenty Questions");
    CHECK(player.has("tabpanel", "Play"));
    CHECK(player.prompt() == "Is it red?");
}

TEST_CASE("a new deck is of the kind chosen") {
    OnDecks player(GENERATE(desktop, phone));
    player.press("New deck");
    CHECK_FALSE(player.has("tab"));
    player.press("Animals", "radio");
    CHECK(player.says("only the horse"));
    player.submit("Deck name", "Zoo");
    CHECK(player.tab.title() == "Zoo");
    CHECK(player.prompt() == "I know! Is it a horse?");
}

TEST_CASE("pasted text is refused in its dialog until it is a deck") {
    OnDecks player(GENERATE(desktop, phone));
    player.press("Paste text");
    player.type("Text of the deck", "Q:Cut short?\n", "textarea");
    player.press("Add deck");
    CHECK(player.has("dialog", "Paste a deck"));
    CHECK(player.has("alert"));
    player.type("Text of the deck", pets, "textarea");
    CHECK_FALSE(player.has("alert"));
    player.press("Add deck");
    CHECK(player.file() == pets);
}

TEST_CASE("a deck is renamed, but not to nothing, and duplicated") {
    OnDecks player(GENERATE(desktop, phone));
    player.press("Rename pets");
    CHECK(player.find("textbox").value == "pets");
    player.submit("Deck name", " ");
    CHECK(player.has("alert", "A deck needs a name."));
    player.type("Deck name", "Zoo");
    player.answer({"Rename", "Duplicate Zoo"});
    CHECK(player.has("button", "Open Zoo"));
    CHECK(player.has("button", "Open Zoo copy"));
    CHECK_FALSE(player.has("button", "Open pets"));
}

TEST_CASE("a deck is saved in the format chosen, and shared as a link") {
    OnDecks player(GENERATE(desktop, phone));
    player.press("Save pets");
    CHECK(player.names("button") ==
          Names{"Close", "Print a key", "Deck file", "Table", "Q:/A: text", "More formats"});
    player.press("More formats");
    CHECK_FALSE(player.has("button", "Name list"));
    CHECK(attribute(player.find("button", "XML"), "aria-description") ==
          "For Animals, with its DTD");
    player.press("XML");
    REQUIRE(player.tab.host.saved.size() == 1);
    CHECK(player.tab.host.saved[0].key == "pets.xml");

    player.answer({"Share pets", "Copy link"});
    CHECK(player.find("textbox", "Link").value.find("parrot") != std::string::npos);
    CHECK(player.has("live", "Copied. Paste it anywhere."));
    player.press("Close");
    CHECK_FALSE(player.has("dialog"));
}

TEST_CASE("a deletion puts the focus on Undo, and is undone or confirmed") {
    OnDecks player(GENERATE(desktop, phone));
    player.press("Delete pets");
    CHECK(player.has("live", "Deleted “pets”"));
    CHECK(player.focused == player.find("button", "Undo").id);
    CHECK_FALSE(player.has("button", "Open pets"));
    player.answer({"Undo", "Delete pets", "Keep it deleted"});
    CHECK_FALSE(player.has("button", "Undo"));
    CHECK_FALSE(player.has("button", "Open pets"));
}

TEST_CASE("all decks are backed up, and Restore asks for a file") {
    OnDecks player(GENERATE(desktop, phone));
    player.answer({"Back up", "Restore"});
    REQUIRE(player.tab.host.saved.size() == 1);
    CHECK(player.tab.host.saved[0].value.find("parrot") != std::string::npos);
    CHECK(player.filesAskedFor == 1);
}

TEST_CASE("a deck too large for a link is offered as a file") {
    PagePlayer player(GENERATE(desktop, phone),
                      "Q:" + std::string(9000, 'x') + "?\nA:dog\nA:cat\n");
    player.press("Decks", "tab");
    player.press("Share pets");
    CHECK_FALSE(player.has("textbox"));
    player.press("Save the file");
    CHECK(player.tab.host.saved.at(0).key == "pets.deck");
}

TEST_CASE("a damaged deck can't be opened, but its data can be saved and rescued") {
    FakeBrowser earlier;
    std::string id;
    {
        Tab tab(earlier);
        tab.upload(pets, "old.txt");
        id = tab.app.openDeck.id();
    }
    earlier.records.at(headKey(id)).resize(20);
    PagePlayer player(GENERATE(desktop, phone), fourThings, earlier);
    player.press("Decks", "tab");
    CHECK(player.says("Damaged, and left as it is."));
    CHECK_FALSE(player.has("button", "Open old"));
    player.press("Save data of *");
    CHECK(player.tab.host.saved.at(0).value.find("Does it bark?") != std::string::npos);
    player.press("Rescue *");
    CHECK(player.file() == pets);
}

TEST_CASE("a deleted deck is brought back from its list, and erased only after a question") {
    OnDecks player(GENERATE(desktop, phone));
    player.answer({"Delete pets", "Keep it deleted"});
    CHECK(player.has("h2", "Recently deleted"));
    player.answer({"Erase pets", "Cancel", "Bring back pets"});
    CHECK(player.has("button", "Open pets"));
    CHECK_FALSE(player.has("h2", "Recently deleted"));
    player.answer({"Delete pets", "Erase pets", "Erase for good"});
    CHECK_FALSE(player.has("h2", "Recently deleted"));
    CHECK_FALSE(player.has("button", "Undo"));
}

TEST_CASE("a second copy of a shipped deck is deleted, not reset") {
    OnDecks player(desktop);
    CHECK(player.has("button", "Reset Anything"));
    player.tab.app.store.add(Deck(), {.title = "Anything", .origin = "anything", .changed = 1});
    player.settle();
    CHECK_FALSE(player.has("button", "Reset *"));
    player.press("Delete Anything 2");
    CHECK(player.has("live", "Deleted “Anything 2”"));
}

TEST_CASE("a card grows for a long title, and a cut title keeps its end") {
    OnDecks player(phone);
    const std::string title = "The animals that class 4B saw on the trip to the zoo in spring 2";
    const float height = player.find("group", "pets").rect.h;
    player.press("Rename pets");
    player.submit("Deck name", title);
    CHECK(player.find("group", title).rect.h > height);
    const auto fits = [](std::string_view text) { return text.size() <= 15; };
    CHECK(cutInMiddle(phone, title, fits) == "The an…ring 2");
    CHECK(cutInMiddle(phone, "pets", fits) == "pets");
    CHECK(cutInMiddle({.translations = 1}, title, fits) == title);
}
