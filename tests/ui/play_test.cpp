// The Play tab, the header and the notices.
#include <fstream>
#include <sstream>

#include "knowledge/grade.hpp"
#include "ui/player.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

// Thinks of a parrot, but says that it can't fly.
void misdescribeParrot(PagePlayer& player) {
    while (player.has("button", "Yes")) {
        const std::string asked = player.prompt();
        const bool yes = asked.find("animal") != asked.npos || asked.find("parrot") != asked.npos ||
                         asked.find("Keep going") != asked.npos;
        player.press(yes ? "Yes" : "No");
    }
}

void refuseUntilTyping(PagePlayer& player) {
    while (!player.has("textbox"))
        player.press("No");
}

} // namespace

TEST_CASE("a Classic round is won, scored, taken back and played again") {
    PagePlayer player(GENERATE(desktop, phone));
    CHECK(attribute(player.find("button", "Undo"), "aria-disabled") == "true");
    CHECK_FALSE(player.has("button", "Probably"));
    player.answer({"Yes", "No"});
    CHECK(player.prompt() == "Would your object happen to be mouse?");
    CHECK(attribute(player.find("status"), "aria-live") == "polite");
    player.press("Yes");
    CHECK(player.prompt() == "I win!");
    CHECK(player.says("You 0 · Computer 1"));
    player.press("Undo");
    CHECK(player.says("You 0 · Computer 0"));
    player.answer({"Yes", "Play again"});
    CHECK(player.prompt() == "Is it an animal?");
    player.answer({"No", "Start over"});
    CHECK(player.prompt() == "Is it an animal?");
    CHECK(player.says("Undo brings back"));
    player.press("Undo");
    CHECK(player.prompt() == "Does it have wheels?");
}

TEST_CASE("a lesson is typed, each reply in a field of its own, and Undo brings the text back") {
    PagePlayer player(GENERATE(desktop, phone));
    player.answer({"Yes", "No", "No"});
    const MirrorNode first = player.find("textbox", "I lose. What is your object?");
    CHECK(first.autofocus);
    CHECK(attribute(player.find("status"), "aria-live") == "off");
    player.press("Send");
    CHECK(player.says("Type something first"));
    player.submit("I lose*", "cat");
    CHECK(player.find("textbox").id != first.id);
    player.type("*", "Does it purr");
    CHECK(player.says("question mark"));
    player.answer({"Send", "Undo"});
    CHECK(player.find("textbox").value == "Does it purr");
    player.submit("*", "Does it purr?");
    player.press("Yes");
    CHECK(player.prompt() == "You win! Now I know “cat”.");
    CHECK(player.says("Saved on this device."));
    CHECK(player.file().find("Q:Does it purr?\nA:cat\nA:mouse\n") != std::string::npos);
}

TEST_CASE(
    "a complaint gives way to typing, and above a keyboard all that is asked can be answered") {
    PagePlayer player(phone, "Q:Does it bark?\nA:a dog\nA:a cat\n");
    player.press("Smart", "radio");
    refuseUntilTyping(player);
    player.ui().setViewport({.width = 640, .height = 160, .touch = true, .keyboard = true});
    player.press("Send");
    CHECK(player.says("Type something first"));
    player.type("*", "dog");
    CHECK_FALSE(player.says("Type something first"));
    player.submit("*", "");
    CHECK(player.says("Type something first"));
    player.submit("*", "dog");
    CHECK(player.prompt() == "Do you mean a dog?");
    CHECK(player.find("button", "Yes").rect.bottom() <= player.find("tabpanel").rect.h);
}

TEST_CASE("what is typed but not sent comes back with its round, and with no other") {
    PagePlayer player(GENERATE(desktop, phone));
    player.answer({"Yes", "No", "No"});
    player.type("*", "a chinchil");
    player.press("Smart", "radio");
    player.press("Classic", "radio");
    CHECK(player.find("textbox").value == "a chinchil");
    player.answer({"Start over", "Undo"});
    CHECK(player.find("textbox").value == "a chinchil");
    player.answer({"Start over", "Yes", "No", "No"});
    CHECK(player.find("textbox").value.empty());
}

TEST_CASE("in a large deck a letter waits for no search, and the offers follow") {
    std::string file;
    for (int number = 0; number < 3000; ++number)
        file += "Q:Is it " + std::to_string(number) + "?\nA:thing " + std::to_string(number) + '\n';
    PagePlayer player(phone, file + "A:zebra\n");
    player.answer({"Yes", "No"});
    player.secondsPerLook = 0.002;
    player.handle({UiEvent::Kind::Input, player.find("textbox").id, "z"});
    CHECK(player.find("textbox").value == "z");
    CHECK_FALSE(player.has("button", "zebra"));
    player.settle();
    CHECK(player.has("button", "zebra"));
}

TEST_CASE("what the deck already holds is offered while typing") {
    PagePlayer player(GENERATE(desktop, phone));
    player.answer({"Yes", "No", "No"});
    player.type("*", "a Parots");
    player.press("parrot");
    CHECK(player.says("We parted at “Can it fly?”"));
    player.type("*", "wheel");
    CHECK(player.has("button", "Does it have wheels?"));
}

TEST_CASE("the answers so far stand beside the game, or in a dialog on a phone") {
    const Viewport viewport = GENERATE(desktop, phone);
    PagePlayer player(viewport);
    player.answer({"Yes", "No"});
    if (viewport.touch)
        player.press("Answers so far");
    CHECK(player.has("dialog", "Your answers") == viewport.touch);
    CHECK(player.names("listitem") == Names{"Is it an animal? yes", "Can it fly? no"});
}

TEST_CASE("Smart mode offers each doubt") {
    const std::string doubt = GENERATE("Probably", "Sometimes", "Don't know", "Probably not");
    PagePlayer player(desktop);
    player.press("Smart", "radio");
    const std::string asked = player.prompt();
    player.press(doubt);
    const std::string reply = static_cast<char>(std::tolower(doubt[0])) + doubt.substr(1);
    CHECK(player.names("listitem") == Names{asked + ' ' + reply});
    player.press("Classic", "radio");
    CHECK_FALSE(player.has("button", doubt));
}

TEST_CASE("Smart mode words its questions for a person once it knows that it has one") {
    Facts facts;
    const TextId person = facts.addQuestion("Is it a person?");
    const TextId sings = facts.addQuestion("Does it sing?");
    facts.setQuestionProfile(person, {.asksIfPerson = true});
    facts.setQuestionProfile(sings, {{{person}}, "Do they sing?"});
    for (const std::string name : {"Adele", "Pelé", "a rock", "a bell"}) {
        const TextId thing = facts.addThing(name);
        facts.addVotes(thing, person, votesFor(name.starts_with("a ") ? Grade::No : Grade::Yes));
        facts.addVotes(thing, sings, votesFor(name == "Adele" ? Grade::Yes : Grade::No));
    }
    for (const TextId question : {person, sings})
        facts.setTrust(question, topOfScale);
    const Tree tree = readDeck("Q:Is it a person?\nQ:Does it sing?\nA:Adele\nA:Pelé\n"
                               "Q:Is it a rock?\nA:a rock\nA:a bell\n")
                          .deck.tree();
    PagePlayer player(desktop, writeDeck(Deck({}, tree, facts), Format::Deck).bytes);
    player.press("Smart", "radio");
    CHECK(player.prompt() == "Is it a person?");
    player.press("Yes");
    CHECK(player.prompt() == "Do they sing?");
    player.press("Yes");
    CHECK(player.prompt() == "Is it Adele?");
    CHECK(player.names("listitem").size() == 2);
    CHECK(std::ranges::count(player.names("listitem"), "Do they sing? yes") == 1);
}

TEST_CASE("a difference with Smart mode can be settled") {
    const Viewport viewport = GENERATE(desktop, phone);
    PagePlayer player(viewport);
    player.press("Smart", "radio");
    misdescribeParrot(player);
    REQUIRE(player.prompt() == "I win!");
    if (viewport.touch)
        player.press("See where we differed");
    CHECK(player.says("You said no. I believed yes."));
    player.press("Make it no: Can it fly?");
    CHECK(attribute(player.find("button", "Make it no*"), "aria-pressed") == "true");
    CHECK(attribute(player.find("button", "Make it yes*"), "aria-pressed") == "false");
}

TEST_CASE("Smart mode asks before it takes a thing without its article for a new one") {
    PagePlayer player(desktop, "Q:Does it bark?\nA:a dog\nA:a cat\n");
    player.press("Smart", "radio");
    refuseUntilTyping(player);
    player.submit("*", "dog");
    CHECK(player.prompt() == "Do you mean a dog?");
    CHECK_FALSE(player.has("button", "Skip the rest"));
    player.press("No");
    CHECK(player.says("So it was “dog”!"));
}

TEST_CASE("Smart mode's extra questions can be skipped") {
    // It has more questions than one round can ask.
    std::ostringstream classic;
    classic << std::ifstream("web/decks/myquestions.txt").rdbuf();
    PagePlayer player(desktop, classic.str());
    player.press("Smart", "radio");
    CHECK_FALSE(player.has("button", "Skip the rest"));
    refuseUntilTyping(player);
    player.submit("*", "a sundial");
    int skips = 0;
    while (!player.has("button", "Play again")) {
        if (player.has("textbox")) {
            player.submit("*", "Does it cast a useful shadow?");
            player.press("Yes");
        } else {
            player.press("Skip the rest");
            ++skips;
        }
    }
    CHECK(skips == 1);
    CHECK(player.tab.knows("a sundial"));
}

TEST_CASE("the name game closes in, learns, and offers to rebalance") {
    PagePlayer player(GENERATE(desktop, phone));
    player.upload("Ann\nBob\nCy\nDee\nEd\nFay\nGus\n", "names.txt");
    CHECK_FALSE(player.has("radio"));
    player.press("Rebalance*");
    CHECK(player.prompt().starts_with("Is it Dee,"));
    player.answer({"Before", "After"});
    CHECK(player.says("Bob to Dee"));
    player.press("Before");
    player.submit("*", "Cal");
    CHECK(player.tab.deck().names().size() == 8);
    player.answer({"Play again", "Correct"});
    CHECK(player.says("You 1 · Computer 1"));
}

TEST_CASE("a file with no markers asks which branch comes first, and can be given up") {
    PagePlayer player(GENERATE(desktop, phone));
    player.upload("Does it bark?\ndog\ncat\n", "mine.txt");
    CHECK(player.prompt() == "Think of “dog”. Does it bark?");
    player.press("Cancel");
    CHECK(player.file() == fourThings);
    player.upload("Does it bark?\ndog\ncat\n", "mine.txt");
    player.press("No");
    CHECK(player.file() == "Q:Does it bark?\nA:cat\nA:dog\n");
}

TEST_CASE("the list of games opens one, and the licences") {
    PagePlayer player(GENERATE(desktop, phone));
    player.answer({"pets: change game", "Licences and credits"});
    CHECK(player.licencesShown == 1);
    CHECK_FALSE(player.has("button", "Twenty Questions. *"));
    player.answer({"The classic games*", "Twenty Questions. *"});
    CHECK_FALSE(player.has("dialog"));
    CHECK(player.prompt() == "Is it red?");
    player.press("Twenty Questions: change game");
    CHECK(attribute(player.find("button", "Twenty Questions. *"), "aria-current") == "true");
    player.press("Start from scratch*");
    CHECK(player.file() == "A:computer\n");
}

TEST_CASE("the header uploads and downloads, and the prompt stays on every tab") {
    PagePlayer player(GENERATE(desktop, phone));
    player.answer({"Upload", "Download"});
    CHECK(player.filesAskedFor == 1);
    CHECK(player.tab.host.saved == Records{{"pets.txt", fourThings}});
    const WidgetId status = player.find("status").id;
    for (const char* name : {"Tree", "Decks", "Play"}) {
        player.press(name, "tab");
        CHECK(attribute(player.find("tab", name), "aria-selected") == "true");
        CHECK(player.has("tabpanel", name));
        CHECK(player.find("status", "Is it an animal?").id == status);
    }
}

TEST_CASE("an error is an alert until it is dismissed, and a notice can act") {
    PagePlayer player(GENERATE(desktop, phone));
    player.upload("Q:Cut short?\n", "short.txt");
    CHECK(player.find("alert").name.find("short.txt") != std::string::npos);
    player.press("Dismiss");
    CHECK_FALSE(player.has("alert"));

    int acted = 0;
    player.tab.app.notices.show({.text = "News.", .actionName = "Act", .action = [&] { ++acted; }});
    player.settle();
    CHECK(player.has("text", "News."));
    player.press("Act");
    CHECK(acted == 1);
}

TEST_CASE("all motion comes to rest, and the field keeps its room above a keyboard") {
    PagePlayer player({.width = 640, .height = 360, .touch = true});
    player.answer({"Yes", "Yes", "Yes", "Play again", "Yes", "No", "No"});
    player.ui().setViewport({.width = 640, .height = 160, .touch = true, .keyboard = true});
    player.settle();
    CHECK_FALSE(player.has("tab"));
    CHECK(player.find("textbox").rect.bottom() <= player.find("tabpanel").rect.h);
}
