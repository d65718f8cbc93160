// Anything's first screen, Help, reading aloud, pictures, and sharing an ending.
#include "support/bird_table.hpp"
#include "support/topic_table.hpp"
#include "ui/player.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

constexpr Viewport speakingPhone{
    .width = 320, .height = 568, .reducedMotion = true, .touch = true, .canSpeak = true};

void openAnything(PagePlayer& player) {
    player.answer({"pets: change game", "I guess. *"});
}

} // namespace

TEST_CASE("Anything opens with few controls, and its modes are in the list of games") {
    PagePlayer player(phone);
    openAnything(player);
    CHECK(player.names("button") == Names{"Anything: change game", "Upload", "Download", "Yes",
                                          "No", "Probably", "Sometimes", "Don't know",
                                          "Probably not"});
    CHECK_FALSE(player.has("radio"));
    player.press("Anything: change game");
    player.press("Classic", "radio");
    player.press("Close");
    CHECK_FALSE(player.has("button", "Probably"));
    player.answer({"Yes", "Undo"});
    CHECK(player.prompt() == "Is it alive?");
}

TEST_CASE("a topic is one press away, and its ending invites others to it") {
    PagePlayer player(GENERATE(desktop, phone), fourThings,
                      {.records = {}, .site = {{"anything.deck", topicDeckFile()}}});
    openAnything(player);
    player.press("Food");
    CHECK(player.has("button", "Food in Anything: change game"));
    CHECK(player.says("Think of a food or a drink"));
    while (!player.has("button", "Play again"))
        player.press("Yes");
    player.press("Share");
    CHECK(player.tab.host.passedOn.ends_with("https://games.test/?topic=food"));
    player.answer({"Food in Anything: change game", "Anything"});
    CHECK(player.says("Think of anything"));
}

TEST_CASE("Guess my thing takes only a thing that the friend will have") {
    PagePlayer player(GENERATE(desktop, phone), fourThings,
                      {.records = {}, .site = {{"anything.deck", topicDeckFile()}}});
    player.answer({"pets: change game", "Guess my thing*"});
    player.submit("Your thing", "teapot");
    CHECK(player.says("I don't know that one"));
    player.type("Your thing", "ott");
    player.answer({"an otter", "Share"});
    const std::string link = player.find("textbox", "Link").value;
    CHECK(player.tab.host.passedOn.ends_with('\n' + link));
    CHECK(player.tab.host.passedOn.find("otter") == std::string::npos);
    player.press("Another thing");
    player.submit("Your thing", "Otters");
    CHECK(player.find("textbox", "Link").value == link);
}

TEST_CASE("Help has a part for teachers") {
    const Viewport viewport = GENERATE(desktop, phone);
    PagePlayer player(viewport);
    player.answer({"pets: change game", "Help"});
    CHECK(player.has("dialog", "Help"));
    CHECK(player.has("h3", "For teachers"));
}

TEST_CASE("a deck made from a table asks plainly in Classic too") {
    PagePlayer player(phone);
    player.upload("thing,Can it fly?\nan owl,yes\nan emu,no\n", "birds.csv");
    player.press("Add deck");
    player.press("Classic", "radio");
    player.press("Yes");
    CHECK(player.prompt() == "Is it an owl?");
    player.press("No");
    CHECK(player.prompt() == "What were you thinking of?");
}

TEST_CASE("each prompt and reply is read aloud once, until that is turned off") {
    PagePlayer player(speakingPhone);
    player.press("Yes");
    CHECK(player.spoken.empty());
    player.answer({"Read aloud", "No", "Undo", "Read aloud", "Yes"});
    CHECK(player.spoken ==
          Names{"", "Can it fly?", "no. Would your object happen to be mouse?", "Can it fly?", ""});
}

TEST_CASE("the game's own answers are read aloud, and the choice lasts") {
    FakeBrowser earlier;
    {
        PagePlayer player(speakingPhone);
        player.press("Read aloud");
        earlier.records = player.browser.records;
    }
    PagePlayer player(speakingPhone, writeDeck(birdTable(), Format::Deck).bytes, earlier);
    CHECK(attribute(player.find("button", "Read aloud"), "aria-pressed") == "true");
    player.press("You guess");
    player.submit("Ask*", "Can it swim?");
    CHECK(player.spoken.back().starts_with(player.prompt()));
}

TEST_CASE("with no voice there is no speaker button") {
    CHECK_FALSE(PagePlayer(phone).has("button", "Read aloud"));
}

TEST_CASE("a picture that the system lacks is left out") {
    PagePlayer player(phone);
    player.upload("thing,picture,Can it fly?\na dodo,🦤,no\nan owl,🦉,yes\n", "birds.csv");
    player.press("Add deck");
    player.missingEmoji = "🦤";
    player.press("Classic", "radio");
    player.press("Yes");
    CHECK(player.has("img", "🦉 an owl"));
    player.answer({"Undo", "No"});
    CHECK(player.has("img", "a dodo"));
}

TEST_CASE("an ending is shared with the game's address") {
    PagePlayer player(GENERATE(desktop, phone));
    player.answer({"Yes", "No", "Yes", "Share"});
    CHECK(player.tab.host.passedOn == "Twenty Questions guessed “mouse” in 3 questions. Can you "
                                      "beat it?\nhttps://games.test/");
    CHECK(player.has("button", "Copied!"));

    player.answer({"Undo", "No"});
    player.submit("*", "cat");
    player.submit("*", "Does it purr?");
    player.tab.host.home = "";
    player.tab.host.sharing = Shared::Cancelled;
    player.answer({"Yes", "Share"});
    CHECK(player.tab.host.passedOn == "I beat Twenty Questions with “cat”. Can you beat it?");
    CHECK_FALSE(player.says("wouldn't let me"));
    player.tab.host.sharing = Shared::Failed;
    player.press("Share");
    CHECK(player.says("wouldn't let me"));
}

TEST_CASE("endings mention today's thing until it is played") {
    PagePlayer player(
        GENERATE(desktop, phone), fourThings,
        {.records = {}, .site = {{"anything.deck", writeDeck(birdTable(), Format::Deck).bytes}}});
    const auto finish = [&] {
        while (!player.has("button", "Play again"))
            player.press("Yes");
    };
    finish();
    CHECK(player.says("Today's thing is waiting"));
    openAnything(player);
    finish();
    player.answer({"Today's thing", "Give up", "Really give up?", "I guess"});
    finish();
    CHECK_FALSE(player.has("button", "Today's thing"));
}
