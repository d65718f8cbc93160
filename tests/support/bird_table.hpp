// A deck like a teacher's table: answers for each bird, with no familiarity and no trust.
#pragma once

#include <array>
#include <string>

#include "knowledge/deck.hpp"
#include "knowledge/grade.hpp"

namespace twenty::test {

inline const std::array<std::string, 25> birdNames{
    "an owl",    "a robin",  "a crow",   "a duck",   "a goose",   "a swan",    "a heron",
    "a gull",    "a puffin", "a wren",   "a finch",  "a hawk",    "an eagle",  "a falcon",
    "a parrot",  "a toucan", "a magpie", "a pigeon", "a penguin", "a pelican", "an ostrich",
    "a sparrow", "a stork",  "a kiwi",   "an emu"};

inline const std::array<std::string, 10> birdTraits{
    "Can it swim?",           "Does it hunt at night?", "Does it migrate?",   "Can it sing?",
    "Is its beak hooked?",    "Does it eat fish?",      "Does it eat seeds?", "Is it colorful?",
    "Does it nest in trees?", "Does it live in flocks?"};

/// The answers are made up. The first five traits tell all the birds apart, and birds 2n and 2n + 1
/// differ in the first alone.
inline bool birdHas(std::size_t bird, std::size_t trait) {
    return ((trait < 5 ? bird >> trait : (bird / 2 * 11 + 7) >> (trait - 5)) & 1U) == 0;
}

inline Deck birdTable(std::size_t birds = 25, std::size_t traits = 10) {
    Facts facts;
    for (std::size_t bird = 0; bird < birds; ++bird)
        for (std::size_t trait = 0; trait < traits; ++trait)
            facts.addVotes(facts.addThing(birdNames.at(bird)),
                           facts.addQuestion(birdTraits.at(trait)),
                           votesFor(birdHas(bird, trait) ? Grade::Yes : Grade::No));
    Tree tree(birdNames[0]);
    for (std::size_t bird = 1; bird < birds; ++bird)
        tree.relink({}, tree.addQuestion("Is it number " + std::to_string(bird) + '?',
                                         tree.addAnswer(birdNames.at(bird)), tree.root()));
    return Deck({.title = "Birds"}, tree, facts);
}

} // namespace twenty::test
