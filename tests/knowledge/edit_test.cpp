#include <stdexcept>

#include <catch2/catch_test_macros.hpp>

#include "knowledge/deck.hpp"
#include "knowledge/limits.hpp"
#include "support/seeded_values.hpp"

using namespace twenty;
using seeded::Dice;

namespace {

// Few texts, so that each stands in many places.
std::string word(Dice& dice) {
    return {static_cast<char>((dice.flip() ? 'a' : 'A') + dice.below(6))};
}

Tree smallTree(Dice& dice, std::size_t questions) {
    return seeded::tree(dice, questions, [&](bool) { return word(dice); });
}

// One step in five names a place that may be gone, as another tab's would.
Step anyStep(Dice& dice, const Tree& tree) {
    Place place = (dice.flip() ? placeAt : tracedPlaceAt)(tree, seeded::path(dice, tree));
    if (dice.below(5) == 0)
        place = {Path(dice.below(6), dice.flip()), word(dice), dice.flip()};
    const auto change = [&] { return static_cast<std::int32_t>(dice.below(13)) - 4; };
    switch (dice.below(9)) {
    case 0:
        return Graft{place, word(dice), smallTree(dice, dice.below(4)), dice.flip()};
    case 1:
        return Prune{place};
    case 2:
        return Reword{place, word(dice)};
    case 3:
        return SwapBranches{place};
    case 4:
        return Tally{word(dice),
                     change(),
                     {{word(dice), {change(), change()}}, {word(dice), {change(), change()}}}};
    case 5:
        return InsertName{word(dice)};
    case 6:
        return RemoveName{word(dice)};
    case 7:
        return ReorderNames{{word(dice), word(dice), word(dice)}};
    default:
        return Retitle{word(dice)};
    }
}

std::size_t reachable(const Tree& tree) {
    std::size_t nodes = 0;
    forEachNode(tree, [&](NodeId, const Path&) { ++nodes; });
    return nodes;
}

std::string outline(const Tree& tree) {
    std::string text;
    forEachNode(tree, [&](NodeId id, const Path&) { text.append(tree.text(id)) += ' '; });
    return text;
}

Deck pets() {
    Deck deck({}, Tree("cat"));
    deck.apply({{lesson(placeAt(deck.tree(), {}), "dog", "Bark?", true)}});
    deck.apply({{lesson(placeAt(deck.tree(), {false}), "owl", "Fly?", true)}});
    return deck;
}

} // namespace

TEST_CASE("Random edits are undone and redone exactly") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        Deck deck = seed % 3 == 0 ? Deck({}, NameTree({"c", "a"})) : Deck({}, smallTree(dice, 8));
        std::vector<Deck> states{deck};
        std::vector<Edit> inverses;
        while (inverses.size() < 30) {
            Edit edit;
            for (std::size_t steps = 1 + dice.below(3); steps > 0; --steps)
                edit.steps.push_back(anyStep(dice, deck.tree()));
            inverses.push_back(deck.apply(edit));
            REQUIRE(deck.tree().size() == reachable(deck.tree()));
            REQUIRE((deck == states.back() || deck.revision() != states.back().revision()));
            states.push_back(deck);
        }
        for (std::size_t i = inverses.size(); i-- > 0;) {
            inverses[i] = deck.apply(inverses[i]);
            REQUIRE(deck == states[i]);
        }
        for (std::size_t i = 0; i < inverses.size(); ++i) {
            deck.apply(inverses[i]);
            REQUIRE(deck == states[i + 1]);
        }
    }
}

TEST_CASE("A lesson finds its answer after other edits") {
    Deck deck = pets();
    const Edit late{{lesson(placeAt(deck.tree(), {false, false}), "cow", "Moo?", true)}};
    SECTION("another lesson at the same answer") {
        deck.apply({{lesson(placeAt(deck.tree(), {false, false}), "ant", "Big?", false)}});
        deck.apply(late);
        CHECK(outline(deck.tree()) == "Bark? dog Fly? owl Big? Moo? cow cat ant ");
    }
    SECTION("a swap above it") {
        deck.apply({{SwapBranches{placeAt(deck.tree(), {})}}});
        deck.apply(late);
        CHECK(outline(deck.tree()) == "Bark? Fly? owl Moo? cow cat dog ");
    }
    SECTION("the removal of its neighbour") {
        deck.apply({{Prune{placeAt(deck.tree(), {false, true})}}});
        deck.apply(late);
        CHECK(outline(deck.tree()) == "Bark? dog Moo? cow cat ");
    }
    SECTION("the removal of the answer itself") {
        deck.apply({{Prune{placeAt(deck.tree(), {false, false})}}});
        deck.apply(late);
        CHECK(outline(deck.tree()) == "Bark? dog Moo? cow owl ");
    }
}

TEST_CASE("A step whose node has moved doesn't guess among its namesakes") {
    Deck deck = pets();
    deck.apply({{lesson(placeAt(deck.tree(), {true}), "cat", "Purr?", true)}});
    const Place secondCat = placeAt(deck.tree(), {false, false});
    const Place owl = placeAt(deck.tree(), {false, true});
    deck.apply({{lesson(placeAt(deck.tree(), {}), "oak", "Plant?", false)}});
    CHECK(deck.apply({{Prune{secondCat}, Reword{secondCat, "lion"}}}).empty());
    deck.apply({{Reword{owl, "hen"}}});
    CHECK(outline(deck.tree()) == "Plant? Bark? Purr? cat dog Fly? hen cat oak ");
}

TEST_CASE("An edit whose traced node is gone takes no namesake, and changes no facts") {
    for (const char* question : {"Howl?", "Bark?"}) {
        for (const Path& path : {Path{}, Path{false}, Path{false, true}, Path{false, false}}) {
            Deck deck = pets();
            Path taught = path;
            taught.push_back(false);
            const Edit undo =
                deck.apply({{lesson(placeAt(deck.tree(), path), "dog", question, false)}});
            const Place place = tracedPlaceAt(deck.tree(), taught);
            deck.apply({{Prune{place}}});
            CHECK(deck.apply(undo).empty());
            CHECK(deck.apply({{Tally{"dog", 1, {}}, Reword{place, "wolf"}}}).empty());
            CHECK(deck == pets());
        }
    }
}

TEST_CASE("A traced node is found among its namesakes after it has moved") {
    Deck deck = pets();
    const Edit undo =
        deck.apply({{lesson(placeAt(deck.tree(), {false, false}), "dog", "Howl?", true)}});
    deck.apply({{lesson(placeAt(deck.tree(), {false, false, true}), "fox", "Red?", true),
                 Reword{placeAt(deck.tree(), {false}), "Wings?"},
                 lesson(placeAt(deck.tree(), {}), "oak", "Plant?", false)}});
    deck.apply(undo);
    CHECK(outline(deck.tree()) == "Plant? Bark? dog Wings? owl Howl? fox cat oak ");
}

TEST_CASE("A place that isn't traced takes a sole namesake, as stored records expect") {
    Deck deck = pets();
    deck.apply({{Prune{{{false, false, true}, "dog", false}}}});
    CHECK(outline(deck.tree()) == "Fly? owl cat ");
}

TEST_CASE("A lesson is kept whatever was done in between") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Dice dice(seed);
        Deck deck({}, smallTree(dice, 10));
        const Place place = placeAt(deck.tree(), seeded::path(dice, deck.tree()));
        for (int edits = 0; edits < 10; ++edits)
            deck.apply({{anyStep(dice, deck.tree())}});
        const std::size_t before = deck.tree().size();
        deck.apply({{lesson(place, "new", "New?", true)}});
        CAPTURE(seed);
        REQUIRE(reachable(deck.tree()) == before + 2);
        REQUIRE(outline(deck.tree()).find("New? new ") != std::string::npos);
    }
}

TEST_CASE("A step that doesn't fit changes nothing") {
    Deck deck = pets();
    const auto revision = deck.revision();
    CHECK(deck.apply({{Prune{placeAt(deck.tree(), {})}, Reword{{{true}, "yak", false}, "ox"},
                       SwapBranches{placeAt(deck.tree(), {true})}, InsertName{"Ann"}}})
              .empty());
    CHECK(deck == pets());
    CHECK(deck.revision() == revision);
    CHECK_THROWS_AS(placeAt(deck.tree(), {true, true}), std::out_of_range);
}

TEST_CASE("Only a change to the tree changes the shape revision") {
    Deck deck = pets();
    const auto shape = deck.shapeRevision();
    deck.apply({{Tally{"cat", 1, {}}, Retitle{"Pets"}}});
    CHECK(deck.shapeRevision() == shape);
    deck.apply({{Reword{placeAt(deck.tree(), {true}), "wolf"}}});
    CHECK(deck.shapeRevision() != shape);
}

TEST_CASE("A full deck refuses a lesson and stays as it was") {
    Tree tree("");
    while (tree.size() + 2 <= maxNodes)
        tree.relink({}, tree.addQuestion("", tree.addAnswer(""), tree.root()));
    Deck deck({}, std::move(tree));
    CHECK_THROWS_AS(deck.apply({{Retitle{"Full"}, lesson({{true}, "", false}, "a", "b", true)}}),
                    std::length_error);
    CHECK(deck.tree().size() == maxNodes - 1);
    CHECK(deck.info().title.empty());
}
