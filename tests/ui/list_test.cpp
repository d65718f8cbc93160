// A deck from a list, in the page.
#include "ui/player.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

FakeBrowser withAnimals() {
    FakeBrowser browser;
    browser.site["anything.deck"] =
        writeDeck(readDeck("thing,Is it an animal?,Can it swim?,Does it have legs?,Is it red?\n"
                           "a lion,yes,no,yes,no\na frog,yes,yes,yes,no\na shark,yes,yes,no,no\n"
                           "a rose,no,no,no,yes\na lily,no,no,no,no\n")
                      .deck,
                  Format::Deck)
            .bytes;
    browser.site["anything.about"] = "end\n";
    browser.site["names.txt"] = "Rose\nLily\nSam\n";
    return browser;
}

struct Teacher : PagePlayer {
    explicit Teacher(const Viewport& viewport) : PagePlayer(viewport, fourThings, withAnimals()) {
        press("Decks", "tab");
    }

    void paste(const std::string& text) {
        press("Paste text");
        type("Text of the deck", text, "textarea");
        press("Add deck");
    }

    std::size_t things() const { return tab.deck().tree().size() / 2 + 1; }
};

} // namespace

TEST_CASE("typed and ticked names make one deck, which is stored and played") {
    Teacher teacher(GENERATE(desktop, phone));
    teacher.press("From a list");
    teacher.type("Things", "Lions, rose, frog", "textarea");
    teacher.answer({"Tick from a topic", "Animals"});
    CHECK(teacher.names("checkbox") == Names{"a frog", "a lion", "a shark"});
    CHECK(attribute(teacher.find("checkbox", "a lion"), "aria-checked") == "true");
    teacher.press("a frog", "checkbox");
    teacher.type("Find a thing", "SHA", "searchbox");
    CHECK(teacher.names("checkbox") == Names{"a shark"});
    teacher.press("a shark", "checkbox");
    teacher.press("Done (2)");
    teacher.submit("Deck name", "Year 4");
    CHECK(teacher.tab.title() == "Year 4");
    CHECK(teacher.things() == 3);
    CHECK(teacher.has("button", "Yes"));
    for (const char* thing : {"a lion", "a rose", "a shark"})
        CHECK(Tab(teacher.browser).knows(thing));
}

TEST_CASE("an unknown name is asked about, and closing goes back to the list") {
    Teacher teacher(GENERATE(desktop, phone));
    teacher.press("From a list");
    teacher.type("Things", "lion", "textarea");
    teacher.press("Make the deck");
    CHECK(teacher.has("alert", "I can't use that: a deck needs*"));
    teacher.type("Things", "lion\nsharck\na newt", "textarea");
    teacher.answer({"Make the deck", "Close", "Make the deck"});
    CHECK(teacher.says("Do you mean “a shark”?"));
    teacher.press("Yes");
    CHECK(teacher.says("Tell me about “a newt”."));
    while (!teacher.has("textbox"))
        teacher.press("Yes");
    teacher.submit("What question is yes for “a newt”*", "Is it small?");
    CHECK(teacher.tab.title() == "My list");
    CHECK(teacher.file().find("Q:Is it small?\nA:a newt\n") != std::string::npos);
    CHECK(teacher.things() == 3);
}

TEST_CASE("a pasted list of things is offered as one, and first names are the name game") {
    Teacher teacher(desktop);
    teacher.paste(GENERATE("lion, frog, shark", "lion\nfrog\nshark"));
    teacher.press("Make the deck");
    CHECK(teacher.things() == 3);

    teacher.press("Decks", "tab");
    teacher.paste("Rose\nLily\nSam");
    CHECK(teacher.tab.deck().holdsNames());

    teacher.press("Decks", "tab");
    teacher.paste("Lion\nShark\nZed");
    teacher.press("No, they are first names");
    CHECK(teacher.tab.deck().names().sorted() == Names{"Lion", "Shark", "Zed"});
}

TEST_CASE("a list outlasts a failure to fetch Anything") {
    Teacher teacher(desktop);
    teacher.browser.site.erase("anything.about");
    teacher.press("From a list");
    teacher.type("Things", "lion, frog", "textarea");
    teacher.press("Make the deck");
    CHECK(teacher.has("alert", "I couldn't fetch*"));
    teacher.browser.site = withAnimals().site;
    teacher.answer({"Close", "From a list", "Make the deck"});
    CHECK(teacher.things() == 2);
}
