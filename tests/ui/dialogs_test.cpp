// No slip out of a dialog loses what was entered there.
#include "ui/player.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

// Escape, Back and a tap outside all press Close.
void checkThatItAsks(PagePlayer& player, const std::function<bool()>& stillHoldsWork) {
    for (const char* second : {"Close", "Keep it"}) {
        player.press("Close");
        CHECK(player.has("alert", "Discard what you have entered?"));
        CHECK(player.focused == player.find("button", "Keep it").id);
        player.press(second);
        CHECK_FALSE(player.has("button", "Discard"));
        CHECK(stillHoldsWork());
    }
    player.answer({"Close", "Discard"});
    CHECK_FALSE(player.has("dialog"));
}

std::string linkTo(const std::string& packed) {
    return "https://school.example/#deck=" + packed;
}

} // namespace

TEST_CASE("closing a merge that holds copies asks first, and keeps the ticks") {
    PagePlayer player(GENERATE(desktop, phone));
    player.press("Decks", "tab");
    player.answer({"Merge into “pets”", "Close", "Merge into “pets”", "Add links"});
    player.type("Links", "Q:Is it an animal?\nA:dog\nA:kettle\n", "textarea");
    player.answer({"Close", "Close", "Merge into “pets”", "Add links", "Add", "Untick all"});
    checkThatItAsks(player, [&] { return player.has("button", "Merge (0)"); });
    CHECK(player.file() == fourThings);
}

TEST_CASE("Add links names each line that it can't use") {
    PagePlayer player(desktop);
    player.press("Decks", "tab");
    player.answer({"Merge into “pets”", "Add links"});
    player.type("Links", "Kim: https://short.example/x1\nHello, miss\nAnn: " + linkTo("cut"),
                "textarea");
    player.press("Add");
    CHECK(player.says("“Kim: https://short.example/x1” carries no lessons"));
    CHECK(player.says("“Hello, miss”"));
}

TEST_CASE("closing a form that was typed in asks first") {
    PagePlayer player(GENERATE(desktop, phone));
    std::string field = "Deck name";
    if (GENERATE(false, true)) {
        player.press("Decks", "tab");
        player.answer({"New deck", "Close", "New deck"});
    } else {
        player.press("Tree", "tab");
        player.type("Search the tree", "mouse", "searchbox");
        player.press("mouse*", "option");
        player.answer({"Reword", "Close", "Reword"});
        field = "New wording";
    }
    player.type(field, "Rumpelstiltskin");
    checkThatItAsks(player, [&] { return player.find("textbox").value == "Rumpelstiltskin"; });
}

TEST_CASE("closing a list whose ticks were changed asks first") {
    PagePlayer player(desktop, "Q:Red?\nA:lady bugs\nA:ladybug\n");
    player.press("Tree", "tab");
    player.press("Health", "radio");
    player.answer({"Nearly the same names: 1", "Close", "Nearly the same names: 1"});
    player.press("*", "checkbox");
    const Names buttons = player.names("button");
    checkThatItAsks(player, [&] { return player.names("button") == buttons; });
}
