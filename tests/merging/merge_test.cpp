// What a merge lists, what each tick does, and what `differences` says.
#include "merging/classroom.hpp"
#include "support/starter_deck.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

Deck taught(Deck deck, const std::string& thing, const std::string& beside,
            const std::string& question, bool yes = true) {
    teach(deck, thing, beside, question, yes);
    return deck;
}

Deck played(Deck deck, const std::string& thing, Votes votes) {
    deck.apply({{Tally{thing, 1, {{"Can it fly?", votes}}}}});
    return deck;
}

Deck pastless(const Deck& deck) {
    return Deck(deck.info(), deck.tree(), deck.facts());
}

Lines differencesOf(const Deck& before, const Deck& after) {
    Lines lines;
    for (const ChecklistEntry& entry : differences(before, after))
        lines.push_back(entry.text);
    return lines;
}

} // namespace

TEST_CASE("The list names each thing, question and correction with its decks, the suspect first") {
    const Deck base = played(fourThings(), "mouse", {4, 0});
    Deck second = taught(base, "An Owl", "parrot", "Does it hoot?");
    second.apply(proposeCorrection(TreeIndex(second), "mouse", "Can it fly?", false).edit);
    Merging merge(base, {taught(base, "owls", "parrot", "Does it hoot?"), second,
                         taught(played(base, "teapot", {0, 4}), "darn cat", "mouse", "Is it soft?"),
                         taught(base, "car", "bicycle", "Is it darn fast?")});
    CHECK(linesOf(merge.list()) ==
          Lines{"[ ] New thing: “darn cat” | May be rude. From 3",
                "[ ] New question: “Is it darn fast?” | May be rude. From 4",
                "[x] New thing: “An Owl” | From 1, 2", "[x] New thing: “car” | From 4",
                "[x] New question: “Does it hoot?” | From 1, 2",
                "[ ] New question: “Is it soft?” | From 3",
                "[x] Correction: for “mouse”, no to “Can it fly?” | From 2",
                "[x] Replies about 1 thing | From 3"});
    const Deck merged = merge.result();
    CHECK(qaOf(merged) == "Q:Is it an animal?\nQ:Can it fly?\nQ:Does it hoot?\nA:An Owl\nA:parrot\n"
                          "A:mouse\nQ:Does it have wheels?\nQ:Is it car?\nA:car\nA:bicycle\n"
                          "A:teapot\n");
    CHECK(merged.facts().votes("mouse", "Can it fly?") == Votes{0, 48});
    CHECK(writeDeck(merged, Format::Deck).bytes.find("darn") == std::string::npos);

    for (ChecklistEntry& entry : merge.list())
        entry.isTicked = false;
    merge.add("5", base);
    CHECK(merge.editFor(base).empty());
}

TEST_CASE("Of two new spellings, the one with an article stays") {
    const Deck merged =
        Merging(fourThings(), {taught(fourThings(), "Owls", "parrot", "Does it hoot?"),
                               taught(fourThings(), "an owl", "parrot", "Does it hoot?")})
            .result();
    CHECK(countOf(merged, "an owl") == 1);
    CHECK(qaOf(merged).find("Owls") == std::string::npos);
}

TEST_CASE("A thing taught beside one that is left out still finds its place") {
    const Deck copy = taught(taught(fourThings(), "darn bird", "parrot", "Is it big?"), "eagle",
                             "darn bird", "Does it hunt?");
    CHECK(repliesTo(Merging(fourThings(), {copy}).result(), "eagle") ==
          Replies{{"Is it an animal?", true}, {"Can it fly?", true}, {"Is it eagle?", true}});
}

TEST_CASE("A second teacher's place for a thing is offered, and taken if it is ticked") {
    Merging merge(fourThings(), {taught(fourThings(), "bat", "parrot", "Is it furry?"),
                                 taught(fourThings(), "bat", "teapot", "Is it wooden?")});
    CHECK(countOf(merge.result(), "bat") == 1);
    REQUIRE(linesOf(merge.list()).back() == "[ ] Another place for “bat”, with yes to “Is it "
                                            "wooden?” | It has a place already. From 2");
    merge.list().back().isTicked = true;
    CHECK(countOf(merge.result(), "bat") == 2);
}

TEST_CASE("What the base has reworded, removed or corrected since stays so") {
    const Deck handedOut = played(fourThings(), "parrot", {0, 4});
    Deck base = handedOut;
    reword(base, "parrot", "macaw");
    reword(base, "Can it fly?", "Does it fly?");
    takeOut(base, "teapot");
    base.apply(proposeCorrection(TreeIndex(base), "macaw", "Does it fly?", true).edit);
    base = throughFile(base);
    const Deck copy = played(taught(handedOut, "owl", "parrot", "Does it hoot?"), "parrot", {4, 0});
    for (const Deck& returned : {copy, pastless(copy), throughFile(copy, Format::Qa)}) {
        Merging merge(base, {returned});
        CHECK(linesOf(merge.list())[1] ==
              "[ ] New thing: “teapot” | It was removed from this deck, or left out. From 1");
        const Deck merged = merge.result();
        CHECK(qaOf(merged) ==
              "Q:Is it an animal?\nQ:Does it fly?\nQ:Does it hoot?\nA:owl\nA:macaw\n"
              "A:mouse\nA:bicycle\n");
        CHECK(merged.facts().votes("macaw", "Does it fly?") ==
              Votes{returned.past().empty() ? 48 : 52, 0});
    }
    const Deck again = taught(base, "teapot", "bicycle", "Does it pour?");
    CHECK(countOf(Merging(base, {again}).result(), "teapot") == 1);
}

TEST_CASE("A copy's rewording is offered, and its votes go to the old name") {
    const Deck base = played(fourThings(), "parrot", {4, 0});
    Deck copy = base;
    reword(copy, "parrot", "macaw");
    Merging merge(base, {throughFile(played(copy, "macaw", {4, 0}))});
    REQUIRE(merge.list()[0].text == "Reworded: “parrot” to “macaw”");
    CHECK(merge.result().tree() == base.tree());
    CHECK(merge.result().facts().votes("parrot", "Can it fly?") == Votes{8, 0});
    merge.list()[0].isTicked = true;
    CHECK(merge.result().tree() == copy.tree());
    CHECK(merge.result().facts().votes("macaw", "Can it fly?") == Votes{8, 0});
}

TEST_CASE("Replies count once by whatever way they come, and with no past the larger count stays") {
    const Deck base = played(fourThings(), "mouse", {0, 4});
    const Deck one = played(base, "mouse", {1, 3});
    const Deck itsCopy = played(one, "mouse", {4, 0});
    const Deck other = played(base, "mouse", {0, 4});
    const auto votesAfter = [&](const std::vector<Deck>& copies) {
        return Merging(base, copies).result().facts().votes("mouse", "Can it fly?");
    };
    CHECK(votesAfter({one, itsCopy, other, one}) == Votes{5, 11});
    CHECK(votesAfter({Merging(one, {other}).result(), other}) == Votes{1, 11});
    CHECK(votesAfter({other, Merging(one, {other}).result()}) == Votes{1, 11});
    CHECK(votesAfter({pastless(itsCopy), pastless(other)}) == Votes{5, 8});

    const Deck firm = played(base, "mouse", {0, 44});
    CHECK(votesAfter({firm, other}) == Votes{0, 52});

    Deck undone = base;
    const Edit undo = undone.apply(Merging(base, {one}).editFor(base));
    undone = played(undone, "mouse", {4, 0});
    undone.apply(undo);
    CHECK(Merging(undone, {one}).result().facts().votes("mouse", "Can it fly?") == Votes{5, 7});
}

TEST_CASE("A question that was put above a branch goes there again") {
    const Deck copy = taught(fourThings(), "fish", "Can it fly?", "Does it swim?");
    CHECK(Merging(fourThings(), {copy}).result().tree() == copy.tree());
}

TEST_CASE(
    "Copies of the starter deck merge, and a thing that it has by another name is not added") {
    const Deck& base = starterDeck();
    Merging merge(base, {taught(base, "a bettong", "a kangaroo", "Does it dig for truffles?"),
                         taught(base, "Zebras", "a horse", "Is it like a bar code?"),
                         played(base, "a cow", {0, 4})});
    const Deck merged = merge.result();
    CHECK(merged.tree().size() == base.tree().size() + 2);
    CHECK(countOf(merged, "a bettong") == 1);
    CHECK(merged.facts().votes("a cow", "Can it fly?") == Votes{0, 16});
}

TEST_CASE("Lists of names merge with each other, and not with trees") {
    const Deck base = namesDeck({"Maria", "Zoe"});
    CHECK(Merging(base, {namesDeck({"Ann", "Zoe"}), namesDeck({"Anns"})}).result().names().size() ==
          4);
    CHECK(differencesOf(base, namesDeck({"Maria", "Ann"})) ==
          Lines{"New name: “Ann”", "Removed: “Zoe”"});
    CHECK_THROWS_AS(Merging(base, {fourThings()}), std::invalid_argument);
}

TEST_CASE("A deep tree merges with its copy, and is refused as a stranger") {
    const Deck base({}, seeded::chain(20'000, false));
    const Deck copy = taught(base, "owl", "last", "Does it hoot?");
    CHECK((Merging(base, {copy}).result().tree() == copy.tree()));
    CHECK_THROWS_AS(Merging(fourThings(), {base}), std::length_error);
}

TEST_CASE("The differences of two plain files take in rewordings, swaps, moves and removals") {
    Deck after = taught(fourThings(), "owl", "parrot", "Does it hoot?");
    reword(after, "Is it an animal?", "Is it alive?");
    reword(after, "mouse", "Mouse");
    swapAt(after, "Does it have wheels?");
    CHECK(differencesOf(fourThings(), throughFile(after, Format::Qa)) ==
          Lines{"New thing: “owl”", "New question: “Does it hoot?”",
                "Reworded: “Is it an animal?” to “Is it alive?”", "Reworded: “mouse” to “Mouse”",
                "Swapped: yes and no of “Does it have wheels?”"});
    after = fourThings();
    takeOut(after, "mouse");
    CHECK(differencesOf(fourThings(), after) == Lines{"Removed: “mouse”"});
    teach(after, "mouse", "teapot", "Does it click?");
    CHECK(differencesOf(fourThings(), after) ==
          Lines{"Moved: “mouse”, now with yes to “Does it click?”"});
}
