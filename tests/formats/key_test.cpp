// The printed dichotomous key.
#include "formats/key.hpp"
#include "formats/reading.hpp"
#include "support/seeded_values.hpp"

using namespace twenty;

namespace {

std::string withoutTags(const std::string& html) {
    std::string text;
    bool inTag = false;
    for (const char byte : html) {
        inTag = inTag || byte == '<';
        if (!inTag && (byte != '\n' || !text.ends_with('\n')))
            text += byte;
        inTag = inTag && byte != '>';
    }
    return text;
}

} // namespace

TEST_CASE("A key numbers the questions from the root, yes first") {
    const Deck deck =
        readDeck("Q:Flies?\nQ:Hoots?\nA:owl\nA:<b>&\nQ:Digs?\nA:mole\nA:fox\n", {"Wood.txt"}).deck;
    CHECK(withoutTags(keyMarkup(deck)) ==
          "\nWood\nStart at 1. Answer the question, and follow that line.\n"
          "1a Flies? Yes go to 2\n1b Flies? No go to 3\n"
          "2a Hoots? Yes owl\n2b Hoots? No &lt;b&gt;&amp;\n"
          "3a Digs? Yes mole\n3b Digs? No fox\n");
}

TEST_CASE("A key is made of any tree, and of no list of names") {
    CHECK_THAT(withoutTags(keyMarkup(Deck())), ContainsSubstring("only one thing: computer"));
    const bool isWhole =
        keyMarkup(Deck({}, seeded::chain(100'000, true))).find("100000b") != std::string::npos;
    CHECK(isWhole);
    CHECK_THROWS_AS(writeKey(Deck({}, NameTree({"Ada"}))), FormatError);
}

TEST_CASE("A key shows the pictures that its things have, as text") {
    Deck deck = readDeck("Q:Flies?\nA:owl\nQ:Digs?\nA:mole\nA:fox\n").deck;
    deck.apply({{Tally{"owl", 0, {}, ThingProfile{.picture = "🦉"}},
                 Tally{"fox", 0, {}, ThingProfile{.picture = "<i>"}}}});
    CHECK(withoutTags(keyMarkup(deck))
              .ends_with("Yes owl 🦉\n1b Flies? No go to 2\n2a Digs? Yes mole\n"
                         "2b Digs? No fox &lt;i&gt;\n"));
}
