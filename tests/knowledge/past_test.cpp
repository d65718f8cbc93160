#include <catch2/catch_test_macros.hpp>

#include "knowledge/deck.hpp"

using namespace twenty;

namespace {

Edit teaching(const Deck& deck, const std::string& thing) {
    return {{lesson(placeAt(deck.tree(), {}), thing, "Is it " + thing + '?', true),
             Tally{thing, 1, {{"Is it alive?", {4, 0}}}}}};
}

} // namespace

TEST_CASE(
    "Copies list what they inherited under the same ids, and what they learned under others") {
    Deck base;
    base.apply(teaching(base, "cat"));
    Deck one = base;
    Deck other = base;
    one.apply(teaching(one, "owl"));
    other.apply(teaching(other, "bat"));
    for (Deck* copy : {&one, &other})
        copy->apply({{Tally{"cat", 1, {}}}});

    const auto ours = one.past().edits();
    const auto theirs = other.past().edits();
    REQUIRE((ours.size() == 3 && theirs.size() == 3));
    CHECK(ours[0] == theirs[0]);
    CHECK(ours[1].taught == std::vector<std::string>{"owl"});
    CHECK(ours[1].tallies == std::vector{Tally{"owl", 1, {{"Is it alive?", {4, 0}}}}});
    CHECK(ours[2].tallies == theirs[2].tallies);
    CHECK(ours[2].id != theirs[2].id);
}

TEST_CASE("An edit that is undone, or that changes nothing, leaves no past") {
    Deck deck;
    const Edit first = deck.apply(teaching(deck, "cat"));
    const Past before = deck.past();
    const Edit removal = deck.apply({{Prune{placeAt(deck.tree(), {true})}}});
    deck.apply({{Tally{"cat", 0, {}}}});
    deck.apply(removal);
    CHECK(deck.past() == before);
    deck.apply(first);
    CHECK(deck.past().empty());
}

TEST_CASE("The oldest edits are forgotten, by number and by size") {
    Deck deck;
    deck.apply({{Tally{"cat", 1, {}}}});
    const std::uint64_t first = deck.past().edits().front().id;
    for (std::size_t edit = 0; edit < Past::mostEdits; ++edit)
        deck.apply({{Tally{"cat", 1, {}}}});
    CHECK(deck.past().edits().size() == Past::mostEdits);
    CHECK(deck.past().forgotten() == first);

    deck.apply({{Tally{std::string(Past::mostBytes, 'x'), 1, {}}}});
    CHECK(deck.past().edits().empty());
    CHECK_FALSE(deck.past().empty());
}
