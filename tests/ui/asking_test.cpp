// The screens on which the player asks, the endings, the score and the list of games.
#include <fstream>
#include <sstream>

#include "support/described_birds.hpp"
#include "ui/player.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

constexpr Viewport smallPhone{.width = 320, .height = 568, .reducedMotion = true, .touch = true};

std::string birdFile() {
    Deck deck = birdTable();
    for (const std::string& bird : birdNames)
        deck.apply({{Tally{bird, 0, {}, ThingProfile{.picture = "🐦"}}}});
    return writeDeck(deck, Format::Deck).bytes;
}

FakeBrowser shippingBirds() {
    return {.records = {}, .site = {{"anything.deck", birdFile()}}};
}

Names offers(const PagePlayer& player, std::string_view group) {
    Names names;
    for (const MirrorNode& button : player.all("button"))
        if (button.parent == player.find("group", group).id)
            names.push_back(button.name);
    return names;
}

// Finds the bird from the five traits that tell them all apart.
std::string deduce(PagePlayer& player) {
    std::size_t bird = 0;
    for (std::size_t trait = 0; trait < 5; ++trait) {
        player.submit("Ask*", birdTraits.at(trait));
        bird += player.prompt().ends_with("No.") ? std::size_t{1} << trait : 0;
    }
    return birdNames.at(bird);
}

void choose(PagePlayer& player, const std::string& game) {
    for (const std::string& name : player.names("button"))
        if (name.ends_with(": change game"))
            player.press(name);
    player.press(game + ". *");
}

} // namespace

TEST_CASE("a question is answered at once, and what fits nothing costs no turn") {
    PagePlayer player(GENERATE(desktop, smallPhone));
    CHECK_FALSE(player.has("button", "You guess"));
    player.upload(birdFile(), "birds.deck");
    player.press("You guess");
    CHECK(player.find("textbox").autofocus == !player.ui().viewport().touch);
    const Names ideas = offers(player, "Ideas");
    CHECK(ideas.size() == 3);
    player.press("Other ideas");
    CHECK(offers(player, "Ideas") != ideas);

    player.submit("Ask*", "qqq");
    CHECK(player.says("I don't know that one"));
    CHECK(offers(player, "Ideas").size() == 3);
    player.submit("Ask*", "does it swim");
    CHECK(player.prompt().starts_with("Can it swim? "));
    CHECK(attribute(player.find("status"), "aria-live") == "polite");
    CHECK(player.find("textbox").value.empty());
    player.press("Hint*");
    CHECK(player.says("18 turns left"));
}

TEST_CASE("a misread question is taken back, and the last answer gives way to offers") {
    PagePlayer player(GENERATE(desktop, smallPhone), birdFile());
    player.press("You guess");
    player.submit("Ask*", "do you eat fish");
    player.press("That's not what I asked");
    CHECK(player.says("20 turns left"));
    CHECK(offers(player, "Do you mean") == Names{"Does it eat seeds?"});
    player.press("Does it eat seeds?");
    CHECK_FALSE(player.has("button", "That's not what I asked"));

    player.type("Ask*", "could he sing");
    CHECK(offers(player, "Do you mean") == Names{"Can it sing?"});
    CHECK(player.prompt().starts_with("What's your next question?"));
    player.submit("Ask*", "hooked");
    CHECK(player.says("19 turns left"));
    CHECK(player.focused == player.find("button", "Is its beak hooked?").id);
}

TEST_CASE("a level is chosen, and the round can be finished by tapping pictures") {
    PagePlayer player(GENERATE(desktop, smallPhone), fourThings, withDescribedBirds());
    choose(player, "You guess");
    player.press("Hard", "radio");
    CHECK(player.tab.app.asking.level() == Level::Hard);
    for (std::size_t bird = 0; bird < easyBirds; ++bird)
        player.submit("Ask*", birdNames.at(bird));
    CHECK_FALSE(player.has("radio", "Hard"));
    for (std::size_t trait = 0; trait < 5; ++trait)
        player.submit("Ask*", birdTraits.at(trait));
    CHECK(offers(player, "Pictures").size() == 9);
    player.press("Other ideas");
    for (std::size_t trait = 5; trait < 9; ++trait)
        player.submit("Ask*", birdTraits.at(trait));
    CHECK_FALSE(player.has("group", "Ideas"));
    player.press(offers(player, "Pictures").front());
    CHECK(player.has("button", "Was I wrong?"));
}

TEST_CASE("the ending shows the thing, and an answer can be disputed") {
    PagePlayer player(GENERATE(desktop, smallPhone), birdFile());
    player.press("You guess");
    const std::string bird = deduce(player);
    player.type("Ask*", bird);
    player.press("Is it " + bird + '?');
    CHECK(player.prompt() == "You got it in 6 turns! It was " + bird + '.');
    CHECK(player.find("img", "🐦 " + bird).rect.h >= 100);
    CHECK(player.says("You 1 · Computer 0"));
    player.answer({"Was I wrong?", "Make it no: Can it swim?", "Close"});
    CHECK(gradeOf(player.tab.deck().facts().votes(bird, "Can it swim?")) == Grade::No);
    player.press("I guess");
    CHECK(player.has("button", "Sometimes"));
}

TEST_CASE("above a keyboard the answer, the field and an offer all fit") {
    PagePlayer player(smallPhone, birdFile());
    player.answer({"You guess", "Hint*"});
    player.ui().setViewport(GENERATE(Viewport{.width = 320, .height = 250, .touch = true},
                                     Viewport{.width = 568, .height = 130, .touch = true}));
    player.type("Ask*", "swim");
    const Rect field = player.find("textbox").rect;
    const Rect offered = player.find("group", "Do you mean").rect;
    CHECK(offered.h >= touchSize);
    CHECK((field.y >= 0 && offered.bottom() <= player.find("tabpanel").rect.h));
    CHECK_FALSE(player.find("status").rect.overlaps(field));
}

TEST_CASE("today's result is copied, and the list of games says that it is done") {
    PagePlayer player(GENERATE(desktop, smallPhone), fourThings, shippingBirds());
    choose(player, "Today's thing");
    player.answer({"Hint*", "Give up"});
    CHECK(player.says("19 turns left"));
    player.answer({"Really give up?", "Share"});
    CHECK(player.tab.host.passedOn ==
          "Twenty Questions, Nov 14, 2023\n💡🏳️\nIt got away · 🔥 1 day\nhttps://games.test/");
    CHECK(player.has("button", "Copied!"));
    CHECK_FALSE(player.has("button", "Undo"));
    player.press("Anything: change game");
    CHECK(attribute(player.find("button", "Today's thing. Done!*"), "aria-current") == "true");
}

TEST_CASE("the list has three ways to play, then the player's decks, then the classic games") {
    PagePlayer player(phone, birdFile(), shippingBirds());
    player.press("Birds: change game");
    Names titles;
    for (const std::string& name : player.names("button"))
        if (name != "Anything" && topicNamed(name) == nullptr)
            titles.push_back(name.substr(0, name.find(". ")));
    CHECK(titles == Names{"Close", "I guess", "You guess", "Today's thing", "Guess my thing",
                          "Birds", "Birds: you guess", "Start from scratch", "The classic games",
                          "Help", "Licences and credits"});
    player.press("You guess. *");
    CHECK((player.tab.title() == "Anything" && player.has("textbox")));
    choose(player, "I guess");
    CHECK(player.has("button", "Sometimes"));
    choose(player, "Birds");
    CHECK(player.tab.title() == "Birds");
}

TEST_CASE("Smart mode speaks plainly, shows its guess, and lists what it was taught") {
    PagePlayer player(GENERATE(desktop, smallPhone), "A:a cat\n");
    player.press("Smart", "radio");
    CHECK(player.prompt() == "Is it a cat?");
    CHECK(player.has("img", "a cat"));
    player.press("No");
    player.submit("What were you thinking of?", "an owl");
    player.submit("What could I ask to tell an owl from a cat?", "Does it hoot?");
    player.press("Yes");
    CHECK(player.has("img", "🏆 an owl"));
    player.press("You 1 · Computer 0");
    CHECK(player.names("listitem") == Names{"an owl"});
}

TEST_CASE("after question 20 the player has won, even if the game goes on and finds the thing") {
    std::ostringstream classic;
    classic << std::ifstream("web/decks/myquestions.txt").rdbuf();
    PagePlayer player(desktop, classic.str());
    player.press("Smart", "radio");
    for (int prompt = 0; prompt < 20; ++prompt) {
        REQUIRE_FALSE(player.says("You win"));
        player.press(player.has("button", "Nearly") ? "No" : "Don't know");
    }
    CHECK(player.prompt() == "You win! Keep going?");
    player.press("Yes");
    while (!player.has("button", "Play again"))
        player.press("Yes");
    CHECK(player.prompt().ends_with("but you win!"));
    CHECK(player.says("You 1 · Computer 0"));
}
