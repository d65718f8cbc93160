// The Tree tab and its dialogs.
#include "editing/corrections.hpp"
#include "ui/player.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

struct OnTree : PagePlayer {
    explicit OnTree(const Viewport& viewport, const std::string& file = fourThings)
        : PagePlayer(viewport, file) {
        press("Tree", "tab");
        press("Outline", "radio");
    }

    void select(const std::string& text) {
        type("Search the tree", text, "searchbox");
        press(text + '*', "option");
    }

    void correct(const std::string& thing, const std::string& question, bool yes) {
        tab.app.openDeck.apply(proposeCorrection(TreeIndex(tab.deck()), thing, question, yes).edit,
                               "");
    }

    bool fileHolds(std::string_view lines) const { return file().find(lines) != std::string::npos; }
};

} // namespace

TEST_CASE("the outline folds by the arrow keys, and the focus follows") {
    OnTree player(GENERATE(desktop, phone));
    player.answer({"View and export", "Unfold all"});
    REQUIRE(player.all("treeitem").size() == 7);
    const MirrorNode fly = player.find("treeitem", "yes: Can it fly?");
    CHECK(attribute(fly, "aria-level") == "2");
    player.send({UiEvent::Kind::Key, fly.id, "ArrowRight"});
    CHECK(player.focused == player.find("treeitem", "yes: parrot").id);
    player.send({UiEvent::Kind::Key, fly.id, "ArrowLeft"});
    CHECK(attribute(player.find("treeitem", "yes: Can it fly?"), "aria-expanded") == "false");
    CHECK(player.all("treeitem").size() == 5);
}

TEST_CASE("search counts its hits, and Enter selects each in turn") {
    OnTree player(GENERATE(desktop, phone));
    player.type("*", "zebra", "searchbox");
    CHECK(player.has("live", "Nothing found"));
    player.submit("*", "mouse", "searchbox");
    CHECK(player.has("live", "1 found"));
    CHECK(attribute(player.find("option", "mouse: yes, no"), "aria-selected") == "true");
    player.press("Deselect");
    CHECK_FALSE(player.has("group", "Selected"));
}

TEST_CASE("a node is reworded, but not to nothing, and that is undone and redone") {
    OnTree player(GENERATE(desktop, phone));
    player.select("mouse");
    player.press("Reword");
    player.submit("New wording", "");
    CHECK(player.has("alert", "Type the thing first."));
    player.type("New wording", "rat");
    player.press("Save");
    CHECK(player.fileHolds("A:parrot\nA:rat\n"));
    player.press("Undo");
    CHECK(player.file() == fourThings);
    player.press("Redo");
    CHECK(player.fileHolds("A:parrot\nA:rat\n"));
    CHECK(player.has("live", "Redone: *"));
}

TEST_CASE("a thing is added, a question swapped and a thing removed") {
    OnTree player(GENERATE(desktop, phone));
    player.select("mouse");
    player.press("Add a thing");
    player.submit("New thing", "cat");
    CHECK(player.focused == player.find("textbox", "New question").id);
    player.type("New question", "Does it squeak?");
    player.press("No for it", "radio");
    player.press("Add it");
    CHECK(player.fileHolds("Q:Does it squeak?\nA:mouse\nA:cat\n"));

    player.select("Does it squeak?");
    player.press("Swap branches");
    CHECK(player.fileHolds("Q:Does it squeak?\nA:cat\nA:mouse\n"));

    player.select("cat");
    player.press("Remove");
    CHECK(player.says("“Does it squeak?”, goes too"));
    player.press("Remove it");
    CHECK(player.file() == fourThings);
}

TEST_CASE("a thing's facts are filtered and corrected") {
    const Viewport viewport = GENERATE(desktop, phone);
    OnTree player(viewport);
    player.select("mouse");
    player.press("Facts");
    CHECK((player.focused == player.find("button", "Close").id) == viewport.touch);
    player.type("Find a question", "zebra");
    CHECK(player.says("There is no such question."));
    player.type("Find a question", "wheels");
    CHECK(attribute(player.find("button", "No for mouse"), "aria-pressed") == "false");
    player.press("No for mouse");
    CHECK(attribute(player.find("button", "No for mouse"), "aria-pressed") == "true");
}

TEST_CASE("a fact goes back to not known, and the dialog undoes only its own edits") {
    OnTree player(GENERATE(desktop, phone));
    player.correct("teapot", "Is it hot?", true);
    player.select("mouse");
    player.press("Facts");
    player.type("Find a question", "wheels");
    player.answer({"Yes for mouse", "Not known for mouse"});
    CHECK(player.has("text", "Not known"));
    player.press("Undo");
    CHECK(player.has("text", "100% say yes"));
    CHECK(player.has("live", "Undone: *"));
    player.answer({"Undo", "Yes for mouse", "Undo"});
    CHECK(player.has("text", "Not known"));
    const MirrorNode undo = player.find("button", "Undo");
    player.send({UiEvent::Kind::Activate, undo.id});
    CHECK(player.tab.deck().facts().size() == 1);
}

TEST_CASE("a correction that would move the thing says so first") {
    OnTree player(GENERATE(desktop, phone));
    player.correct("mouse", "Does it have wheels?", false);
    player.correct("mouse", "Does it click?", true);
    player.correct("teapot", "Does it click?", false);
    player.select("mouse");
    player.press("Facts");
    player.type("Find a question", "animal");
    player.press("No for mouse");
    CHECK(player.says("“mouse” will move in the tree, to stand beside “teapot”."));
    player.press("Cancel");
    CHECK(player.file() == fourThings);
    player.answer({"No for mouse", "Go ahead"});
    CHECK(player.fileHolds("A:mouse\nA:teapot\n"));
    player.press("Undo");
    CHECK(player.file() == fourThings);
    CHECK(player.has("button", "No for mouse"));
}

TEST_CASE("an edit with side effects waits for the player, who keeps what they typed") {
    OnTree player(GENERATE(desktop, phone));
    player.select("mouse");
    player.press("Reword");
    player.submit("New wording", "parrot");
    CHECK(player.says("their facts will merge."));
    CHECK(player.focused == player.find("button", "Cancel").id);
    player.press("Cancel");
    CHECK(player.file() == fourThings);
    player.answer({"Save", "Go ahead"});
    CHECK(player.fileHolds("A:parrot\nA:parrot\n"));
}

TEST_CASE("a swap that would reverse facts asks first, and shows what it did") {
    OnTree player(GENERATE(desktop, phone));
    player.correct("parrot", "Can it fly?", true);
    player.select("Can it fly?");
    player.press("Swap branches");
    CHECK(player.says("reversed for 1 thing"));
    CHECK(player.file() == fourThings);
    player.press("Swap them");
    CHECK(player.fileHolds("A:mouse\nA:parrot\n"));
    CHECK(player.find("live", "Done: swap*").rect.h > 20);
    player.answer({"Deselect", "Undo"});
    CHECK(player.find("live", "Undone: swap*").rect.h > 20);
    CHECK(player.has("button", "Swap branches"));
}

TEST_CASE("a question that only the facts hold is found, reworded and forgotten") {
    OnTree player(GENERATE(desktop, phone));
    const Proposal fact =
        proposeCorrection(TreeIndex(player.tab.deck()), "mouse", "Does it squeak?", true);
    player.tab.app.openDeck.apply(fact.edit, fact.label);
    player.select("Does it squeak?");
    CHECK(player.says("Only Smart mode asks it."));
    player.submit("New wording", "Is it shrill?");
    player.select("Is it shrill?");
    player.press("Forget this question");
    CHECK(player.has("live", "Nothing found"));
}

TEST_CASE("the path lists each step, and goes to the one picked") {
    OnTree player(GENERATE(desktop, phone));
    player.select("mouse");
    player.press("Path");
    CHECK(player.names("button") == Names{"Close", "Is it an animal? yes", "Can it fly? no"});
    player.answer({"Can it fly? no", "Reword"});
    CHECK(player.find("textbox").value == "Can it fly?");
}

TEST_CASE("a name is added to a list of names, but only once") {
    OnTree player(GENERATE(desktop, phone));
    player.upload("Maria\nDavid\nZoe\n", "names.txt");
    player.press("Tree", "tab");
    player.select("Zoe");
    player.press("Add a name");
    player.submit("New name", "David");
    CHECK(player.has("alert", "The list already holds that name."));
    player.submit("New name", "Ella");
    CHECK(player.tab.deck().names().size() == 4);
}

TEST_CASE("health leads to each repeated thing's places and back, and offers a rebuild") {
    OnTree player(GENERATE(desktop, phone), "Q:Big?\nA:dog\nQ:Loud\nA:dog\nA:cat\n");
    player.press("Health", "radio");
    CHECK(player.has("text", "Nodes: 5"));
    CHECK(player.has("button", "No question mark: 1"));
    player.answer({"Repeated things: 1", "dog: 2 places"});
    CHECK(player.names("option") == Names{"dog: yes", "dog: no, yes"});
    CHECK(player.focused == player.find("button", "Back").id);
    player.answer({"Back", "Back"});
    CHECK(player.focused == player.find("button", "Repeated things: 1").id);

    player.press("Rebuild a shallower tree");
    CHECK(player.has("text", "Answers: 3 before, 2 after"));
    player.press("Open as a new deck");
    CHECK(player.tab.title() == "pets (rebuilt)");
}

TEST_CASE("the picture is dragged, zoomed, picked from and saved") {
    const Viewport viewport = GENERATE(desktop, phone);
    OnTree player(viewport);
    if (viewport.touch)
        player.press("Picture", "radio");
    player.press("Fit the picture");
    const std::size_t fitted = player.picture();
    const WidgetId surface = player.find("surface").id;
    player.ui().noteDrag(surface, {30, 10}, 1, {});
    player.settle();
    CHECK(player.picture() != fitted);
    player.press("Fit the picture");
    CHECK(player.picture() == fitted);
    player.press("Zoom out");
    CHECK(player.picture() != fitted);
    player.send({UiEvent::Kind::Key, surface, "Enter"});
    CHECK(player.has("group", "Selected"));

    player.answer({"View and export", "Whole tree as SVG", "View and export", "Graphviz DOT"});
    REQUIRE(player.tab.host.saved.size() == 2);
    CHECK(player.tab.host.saved[0].value.find("teapot") != std::string::npos);
    CHECK(player.tab.host.saved[1].key == "pets.dot");
}
