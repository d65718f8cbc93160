// Text that the mirror shows, enlarged text, and forced colours.
#include "ui/player.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

Viewport showingText(float textScale = 1) {
    Viewport viewport = phone;
    viewport.mirrorShowsText = true;
    viewport.textScale = textScale;
    return viewport;
}

std::optional<PlacedText> placedAs(const FakePage& page, std::string_view text) {
    const auto found = std::ranges::find(page.placed, text, &PlacedText::text);
    return found == page.placed.end() ? std::nullopt : std::optional(*found);
}

PlacedText shown(const FakePage& page, std::string_view text) {
    CAPTURE(text);
    const std::optional<PlacedText> placed = placedAs(page, text);
    REQUIRE(placed);
    return placed.value_or(PlacedText{});
}

} // namespace

TEST_CASE("text is left to the mirror only when it asks, each with the node that bears its name") {
    PagePlayer player(phone);
    CHECK(player.placed.empty());
    player.ui().setViewport(showingText());
    player.settle();
    CHECK(shown(player, "Is it an animal?").holder == player.find("status").id);
    CHECK(shown(player, "Yes").holder == player.find("button", "Yes").id);
    // Its button has a longer name.
    CHECK(shown(player, "pets").holder == 0);
}

TEST_CASE("text that a dialog covers is not left to the mirror") {
    PagePlayer player(showingText());
    player.press("pets: change game");
    CHECK_FALSE(placedAs(player, "Is it an animal?"));
    CHECK(placedAs(player, "Guess my thing"));
}

TEST_CASE("text is enlarged as far as its room allows, and no word is broken for it") {
    const TextStyle style{.size = 10, .maxLines = 2};
    FakePage page(
        showingText(2), [] { return true; },
        [&](Ui& ui) {
            ui.text("roomy", {0, 0, 300, 100}, style);
            ui.text("shallow", {0, 100, 300, 20}, style);
            ui.label("Probably not", {0, 200, 56, 100}, style);
            ui.label("no room at all", {0, 300, 20, 10}, style);
        });
    page.settle();
    CHECK(shown(page, "roomy").style.size == 20);
    CHECK(shown(page, "shallow").style.size > 14);
    CHECK(shown(page, "shallow").box.h <= 21);
    CHECK(shown(page, "Probably not").style.size > 10);
    CHECK(shown(page, "Probably not").style.size * 8 / 2 <= 56);
    CHECK(shown(page, "no room at all").style.size == 10);
}

TEST_CASE("a large font gives way before the prompt is cut off, the lead's first") {
    Viewport viewport = showingText(2);
    PagePlayer player(viewport);
    player.answer({"Yes", "No", "No"});
    player.submit("*", "cat");
    const std::string prompt = player.find("status").name;
    const auto leadSize = [&] { return shown(player, "So it was “cat”!").style.size; };
    float leadWhenPromptGaveWay = 0;
    for (viewport.height = 640; viewport.height >= 280; viewport.height -= 20) {
        CAPTURE(viewport.height);
        player.ui().setViewport(viewport);
        player.settle();
        const PlacedText placed = shown(player, prompt);
        CHECK(placed.box.bottom() <= placed.clip.bottom() + 1);
        CHECK(placed.style.size >= 17);
        if (placed.style.size < 34 && leadWhenPromptGaveWay == 0)
            leadWhenPromptGaveWay = leadSize();
    }
    CHECK(leadWhenPromptGaveWay == 15);
}

TEST_CASE("on a phone, a large font gets two rows for the doubtful answers") {
    PagePlayer player(showingText(2));
    player.press("Smart", "radio");
    CHECK(player.find("button", "Sometimes").rect.y >=
          player.find("button", "Probably").rect.bottom());
    for (const char* label : {"Probably", "Sometimes", "Don't know", "Probably not"})
        CHECK(shown(player, label).style.size >= 18);
}

TEST_CASE("with forced colours, text is in no others") {
    Viewport viewport = showingText();
    viewport.forced = {true, 0x000000, 0xFFFF00, 0x00FFFF, 0x000001};
    PagePlayer player(viewport);
    // Then Undo is not greyed.
    player.press("Yes");
    for (const char* name : {"Play", "Decks"}) {
        player.press(name, "tab");
        CHECK(player.placed.size() > 8);
        for (const PlacedText& placed : player.placed) {
            CAPTURE(placed.text);
            CHECK((placed.style.color.rgb == 0xFFFF00 || placed.style.color.rgb == 0x000001));
        }
    }
}

TEST_CASE("the lead is in a live region that lasts from one prompt to the next") {
    PagePlayer player(phone);
    player.answer({"Yes", "No", "No"});
    const WidgetId lead = player.all("live").front().id;
    player.submit("*", "cat");
    CHECK(player.find("live", "So it was “cat”!").id == lead);
}

TEST_CASE("the Decks tab warns where installing leaves the decks behind") {
    Viewport viewport = phone;
    viewport.installsApart = GENERATE(false, true);
    PagePlayer player(viewport);
    player.press("Decks", "tab");
    CHECK(player.says("back up, install, then restore") == viewport.installsApart);
}
