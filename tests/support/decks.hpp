// Decks to explore, and ways to find things in them.
#pragma once

#include <string>

#include <catch2/catch_test_macros.hpp>

#include "editing/tree_index.hpp"
#include "formats/formats.hpp"
#include "support/seeded_values.hpp"

namespace twenty::test {

inline constexpr std::size_t deepChain = 100'000;

inline Deck deckOf(std::string qa) {
    return readDeck(std::move(qa), {.fileName = "test.txt", .from = Format::Qa}).deck;
}

inline std::string qaOf(const Deck& deck) {
    return writeDeck(deck, Format::Qa).bytes;
}

inline Deck fourThings() {
    return deckOf("Q:Is it an animal?\nQ:Can it fly?\nA:parrot\nA:mouse\n"
                  "Q:Does it have wheels?\nA:bicycle\nA:teapot\n");
}

inline Deck namesDeck(std::vector<std::string> names) {
    return {{.title = "Names", .format = Format::Names}, NameTree(std::move(names))};
}

/// The first node with just this text.
inline NodeId nodeNamed(const TreeIndex& index, std::string_view text) {
    for (const NodeId id : index.nodes())
        if (index.branches().text(id) == text)
            return id;
    FAIL("no node reads " << text);
    return noNode;
}

inline void say(Deck& deck, const std::string& thing, const std::string& question, Votes votes) {
    deck.apply({{Tally{thing, 0, {{question, votes}}}}});
}

/// Texts come from small pools, so that things and questions repeat.
inline std::string pooledText(seeded::Dice& dice, bool isQuestion) {
    return isQuestion ? "Is it " + std::to_string(dice.below(25)) + (dice.below(8) ? "?" : "")
                      : (dice.flip() ? "thing " : "Thing ") + std::to_string(dice.below(30));
}

/// A random tree, with random facts about the things in it.
inline Deck seededDeck(seeded::Dice& dice, std::size_t questions, std::size_t facts) {
    Deck deck({.title = "Seeded"},
              seeded::tree(dice, questions, [&](bool asks) { return pooledText(dice, asks); }));
    const TreeIndex index(deck);
    while (facts > 0) {
        const NodeId id = dice.pick(index.nodes());
        if (deck.tree().isQuestion(id))
            continue;
        const auto votes = [&] { return static_cast<std::int32_t>(dice.below(12)); };
        say(deck, std::string(deck.tree().text(id)), pooledText(dice, true), {votes(), votes()});
        --facts;
    }
    return deck;
}

} // namespace twenty::test
