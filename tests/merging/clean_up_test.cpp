// Rude entries, nearly equal names and questions asked twice.
#include <fstream>
#include <set>

#include "editing/clean_up.hpp"
#include "knowledge/health.hpp"
#include "merging/classroom.hpp"
#include "support/starter_deck.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

Deck cleaned(Deck deck, const std::vector<Blemish>& blemishes) {
    const Deck before = deck;
    const Proposal proposal = proposeCleanUp(deck, blemishes);
    REQUIRE(proposal.refusal.empty());
    const Edit undo = deck.apply(proposal.edit);
    Deck undone = deck;
    undone.apply(undo);
    CHECK((undone == before));
    return deck;
}

Deck withoutRudeness(const Deck& deck, std::string_view words = "darn") {
    return cleaned(deck, findRudeEntries(deck, RudeWords(words)));
}

} // namespace

TEST_CASE("Rude words are whole words, and everyday phrases don't count") {
    const RudeWords rude("cock|tit|darn|gosh heck|🖕");
    for (const char* text :
         {"a peacock", "a blue tit", "Great Tits", "a title", "gosh", "cockatoo"})
        CHECK(rude.foundIn(text).empty());
    CHECK(rude.foundIn("a blue tit’s DÁRNS!") == "darn");
    CHECK(rude.foundIn("Is it a tit?") == "tit");
    CHECK(rude.foundIn("gosh gosh-heck") == "gosh heck");
    CHECK(rude.foundIn("you🖕") == "🖕");
}

TEST_CASE("A rude thing goes everywhere, and a rude question leaves its things behind") {
    Deck deck =
        deckOf("Q:Is it darn big?\nQ:Does it swim?\nA:whale\nA:horse\n"
               "Q:Soft?\nA:darn cat\nQ:Loud?\nA:Darn cat\nQ:Red?\nA:rose\nQ:Wet?\nA:rain\nA:sun\n");
    say(deck, "rose", "Is it darn nice?", {4, 0});
    REQUIRE(findRudeEntries(deck, RudeWords("darn")).size() == 3);
    const Deck plain = withoutRudeness(deck);
    CHECK(qaOf(plain) == "Q:Is it whale or horse?\nQ:Does it swim?\nA:whale\nA:horse\n"
                         "Q:Red?\nA:rose\nQ:Wet?\nA:rain\nA:sun\n");
    CHECK(plain.facts().empty());

    for (const std::string thing : {"whale", "horse", "rose", "rain", "sun"})
        say(deck, thing, "Is it a mammal?", thing.size() == 5 ? Votes{4, 0} : Votes{0, 4});
    CHECK(qaOf(withoutRudeness(deck)).starts_with("Q:Is it a mammal?\nQ:Does it swim?\n"));

    const Deck onlyRude = deckOf("Q:Big?\nA:darn\nA:darns\n");
    CHECK(proposeCleanUp(onlyRude, findRudeEntries(onlyRude, RudeWords("darn"))).refusal ==
          "That can't be done: that would leave the deck empty.");
}

TEST_CASE("Names that differ by article, plural, spacing or punctuation are united") {
    Deck deck = deckOf("Q:One?\nQ:Two?\nA:Lady-bugs!\nA:a ladybug\nQ:Three?\nA:a ladybug\n"
                       "Q:Four?\nA:the lady bug\nQ:Five?\nA:C++\nQ:Six?\nA:C\nQ:7?\nA:1.5\nA:15\n");
    say(deck, "Lady-bugs!", "Red?", {4, 0});
    say(deck, "a ladybug", "Red?", {3, 1});
    const std::vector<Blemish> groups = findSameThings(deck);
    REQUIRE(groups.size() == 1);
    CHECK(groups[0].entry().text == "Unite “the lady bug”, “Lady-bugs!” with “a ladybug”");
    deck = cleaned(deck, groups);
    CHECK(qaOf(deck).starts_with(
        "Q:One?\nA:a ladybug\nQ:Three?\nA:a ladybug\nQ:Four?\nA:a ladybug\n"));
    CHECK(deck.facts().votes("a ladybug", "Red?") == Votes{7, 1});
    CHECK(findSameThings(starterDeck()).empty());
}

TEST_CASE("Mending and removing questions keeps every thing, in any tree") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        seeded::Dice dice(seed);
        const Deck deck = seededDeck(dice, 60, seed % 2 * 300);
        const Deck mended = cleaned(deck, findAskedTwice(deck));
        CHECK(examine(mended).askedTwice.empty());
        CHECK(examine(mended).things == examine(deck).things);

        const Deck polite = withoutRudeness(deck, "it 1|it 2|it 3");
        CHECK(findRudeEntries(polite, RudeWords("it 1|it 2|it 3")).empty());
        CHECK(examine(polite).things == examine(deck).things);
    }
}

TEST_CASE("animals.txt loses its nearly equal names and its repeated questions in one edit each") {
    const std::string file = "../shared/data/files/animals.txt";
    if (!std::ifstream(file))
        SKIP(file << " is absent");
    const Deck deck = bench::loadDeck(file);
    const std::vector<Blemish> groups = findSameThings(deck);
    CHECK(groups.size() >= 142);
    CHECK(groups.size() < 150);
    CHECK(findSameThings(cleaned(deck, groups)).empty());
    const Health mended = examine(cleaned(deck, findAskedTwice(deck)));
    CHECK(mended.askedTwice.empty());
    CHECK(mended.things == 3148);
}
