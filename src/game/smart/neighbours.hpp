// Finds the things that are most like each thing, so that they can answer for it.
#pragma once

#include "game/smart/evidence.hpp"

namespace twenty::smart {

struct Neighbour {
    TextId thing = 0;
    float weight = 0; ///< From 0 to 1, for a thing with just the same answers.
};

/// A few neighbours for each thing. A small deck is searched whole; in a large one, only things
/// that hang near each other in the tree are compared. Where there are graded things, they need
/// none and are the neighbours of all others.
Lists<Neighbour> findNeighbours(const Evidence& evidence);

/// For each thing, the cosine of its answers and those of `thing`.
std::vector<float> likenessTo(const Evidence& evidence, TextId thing);

/// The places of the `most` greatest values above 0, greatest first, and the earlier of equals.
std::vector<TextId> greatest(const std::vector<float>& values, std::size_t most);

/// How far a neighbour's cell is to be trusted.
inline float trustIn(const Cell& cell) {
    return worth(cell.votes, 0.65F);
}

} // namespace twenty::smart
