// A deck for a class: in from a spreadsheet, and out as a table, a QR code or a printed key.
#include "ui/player.hpp"

using namespace twenty;
using namespace twenty::test;

TEST_CASE("cells pasted from a spreadsheet play in both modes, and save as a table") {
    PagePlayer player(GENERATE(desktop, phone));
    player.press("Decks", "tab");
    player.press("Paste text");
    player.type("Text of the deck", "\tflies\nowl\ty\nbat\tyse\nemu\tn\n", "textarea");
    player.press("Add deck");
    CHECK(player.says("row 3, column B ('flies')"));
    player.type("Text of the deck", "Birds\n\tflies\nowl\ty\nemu\tn\n", "textarea");
    player.press("Add deck");
    CHECK((player.says("2 things") && player.says("owl · emu") && player.says("Flies? Yes")));
    player.press("Add deck");
    player.press("Classic", "radio");
    CHECK(player.prompt() == "Flies?");
    player.press("Smart", "radio");
    player.press("No");
    CHECK(player.says("emu"));

    player.press("Decks", "tab");
    player.answer({"Save Birds", "Table"});
    CHECK(player.tab.host.saved.at(0) ==
          Record{"Birds.csv",
                 "\uFEFFthing,also called,picture,familiarity,Flies?\nowl,,,,yes\nemu,,,,no\n"});
}

TEST_CASE("a table is shown as it was understood, and what is in doubt is asked") {
    PagePlayer player(GENERATE(desktop, phone));
    player.upload("Timestamp,Your name,Your animal,Flies?,Swims?\n1/3/26,Sam,owl,X,O\n"
                  "2/3/26,Kim,eel,O,X\n",
                  "form.csv");
    CHECK_FALSE(player.has("button", "Add deck"));
    player.press("Your name");
    CHECK(player.says("What does “X” mean"));
    player.press("It means yes");
    CHECK(player.says("Sam · Kim"));
    player.press("Your animal");
    CHECK((player.says("owl · eel") && player.says("Flies? Yes · Swims? No")));
    CHECK((player.says("2 columns left out") && player.says("Timestamp · Your name")));
    CHECK(player.tab.title() == "pets");

    SECTION("and becomes a deck") {
        player.press("Add deck");
        CHECK((player.tab.title() == "form" && player.tab.knows("owl")));
    }
    SECTION("or is given up") {
        player.press("Close");
        CHECK((player.tab.title() == "pets" && !player.says("owl · eel")));
    }
}

TEST_CASE("the page's refusals name no flag of the console") {
    PagePlayer player(desktop);
    for (const char* file :
         {"owl,1,1\nemu,0,1\nbat,1,0\n", "1,1,has wheels\n0,0,bike\n0,0,sled\n"}) {
        player.upload(file, "odd.txt");
        CHECK((player.says("Couldn't open odd.txt") && !player.says("--")));
    }
}

TEST_CASE("Share shows a QR code as large as the screen allows, or says what to do") {
    const Viewport viewport = GENERATE(desktop, phone);
    PagePlayer player(viewport);
    player.press("Decks", "tab");
    player.press("Share pets");
    const Rect code = player.find("img", "QR code*").rect;
    CHECK(code.w == code.h);
    CHECK(code.w > 0.8F * std::min(viewport.width, viewport.height));
    CHECK_FALSE(player.has("radio"));
    player.press("Close");

    player.upload("Q:" + std::string(4000, 'x') + "?\nA:dog\nA:cat\n", "long.txt");
    player.press("Decks", "tab");
    player.press("Share long");
    CHECK_FALSE(player.has("img"));
    CHECK(player.says("too long for a QR code"));
    CHECK(player.has("textbox", "Link"));
}

TEST_CASE("a deck from a ?deck= address offers it on later visits, and its own link once taught") {
    const std::string address = "https://school.example/?deck=birds.txt";
    FakeBrowser earlier;
    earlier.site["birds.txt"] = pets;
    {
        const Tab tab(earlier, {.file = "birds.txt", .address = address});
    }
    PagePlayer player(GENERATE(desktop, phone), fourThings, earlier);
    player.press("Decks", "tab");
    player.press("Share birds");
    CHECK(player.find("textbox", "Link").value == address);
    CHECK(player.has("img", "QR code*"));
    player.answer({"Close", "Open birds"});

    player.tab.teach("hen");
    player.press("Decks", "tab");
    player.press("Share birds");
    CHECK(player.find("textbox", "Link").value.find("hen") != std::string::npos);
    player.press("The original", "radio");
    CHECK(player.find("textbox", "Link").value == address);
}

TEST_CASE("a key is printed from Save and from the Tree tab, but not for names") {
    PagePlayer player(GENERATE(desktop, phone));
    player.press("Decks", "tab");
    player.answer({"Save pets", "Print a key"});
    player.press("Tree", "tab");
    player.answer({"View and export", "Print a key", "View and export", "Key as HTML"});
    const FakeHost& host = player.tab.host;
    REQUIRE(host.printed.size() == 2);
    CHECK(host.printed[0] == host.printed[1]);
    CHECK(host.printed[0].value.find("teapot") != std::string::npos);
    CHECK(host.saved.at(0).key == "pets key.html");
    CHECK(host.saved.at(0).value.find(host.printed[0].value) != std::string::npos);

    player.upload("Ann\nBo\n", "class.txt");
    player.press("Decks", "tab");
    player.press("Save class");
    CHECK_FALSE(player.has("button", "Print a key"));
    CHECK_FALSE(player.has("button", "Table"));
}
