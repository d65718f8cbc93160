// A shallower tree of the same things, from a deck's facts and paths together.
//
// To make a tree from facts alone, see treeFromFacts in knowledge/splitting.hpp.
#pragma once

#include <cstddef>

#include "knowledge/deck.hpp"
#include "knowledge/health.hpp"

namespace twenty {

/// The most that a deck to be rebuilt may know: its facts, plus the depths of all its answers.
inline constexpr std::size_t maxRebuildReplies = 10'000'000;

struct Rebuilt {
    Deck deck;
    Depths before;
    Depths after;

    bool isShallower() const { return after.mean < before.mean || after.height < before.height; }
};

/// A deck whose tree holds each thing of `deck`'s tree once, and asks only questions whose answers
/// are known for every thing beneath them. Where its facts and paths disagree, a clear majority
/// decides. No way asks a question twice: things
/// that only a repeat told apart are asked for by name. What only the old paths said is kept
/// as facts. Names are put in the lowest tree. Throws std::length_error, with a message for the
/// player, if the deck knows more than maxRebuildReplies.
Rebuilt rebuild(const Deck& deck);

} // namespace twenty
