// Finds the things that are most like each thing, so that they can answer for it.
#pragma once

#include "game/smart/evidence.hpp"

namespace twenty::smart {

struct Neighbour {
    TextId thing = 0;
    float weight = 0; ///< From 0 to 1, for a thing with just the same answers.
};

/// A few neighbours for each thing. A small deck is searched whole; in a large one, only things
/// that hang near each other in the tree are compared.
Lists<Neighbour> findNeighbours(const Evidence& evidence);

/// How far a neighbour's cell is to be trusted.
inline float trustIn(const Cell& cell) {
    return worth(cell.votes, 0.65F);
}

} // namespace twenty::smart
