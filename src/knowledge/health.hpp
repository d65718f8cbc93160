// A deck's size and shape, and what in it may need mending.
//
//     std::cout << healthReport(deck, examine(deck));
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "knowledge/deck.hpp"

namespace twenty {

/// How many questions stand above the answers. For names: how many guesses each takes.
struct Depths {
    std::size_t answers = 0; ///< Every place where a thing stands, or every name.
    std::size_t height = 0;
    double mean = 0;
    std::vector<std::size_t> answersAt; ///< By depth, from 0 to `height`.
};

/// A question, and the same one again somewhere beneath it.
struct AskedTwice {
    NodeId first = noNode;
    NodeId again = noNode;
};

/// Texts are the same if their `matchKey`s are. The ids hold until the deck's shape changes. In a
/// deck of names every name is a thing, and there are no questions and nothing to mend.
struct Health {
    std::size_t nodes = 0;
    std::size_t things = 0;    ///< Distinct ones.
    std::size_t questions = 0; ///< Distinct ones, in the tree.
    Depths depths;

    /// The places of each thing that has several, the most repeated first.
    std::vector<std::vector<NodeId>> repeatedThings;
    std::vector<AskedTwice> askedTwice;
    std::vector<NodeId> withoutQuestionMark;
};

/// Each takes time in step with the deck's size, whatever its shape.
Depths measureDepths(const Deck& deck);
Health examine(const Deck& deck);

/// One bar of a histogram of depths.
struct DepthBar {
    std::size_t least = 0;
    std::size_t greatest = 0;
    std::size_t answers = 0;

    /// "7" or "6-7".
    std::string label() const;
};

/// At most `most` bars of equal width, from the least depth to the greatest. Needs `most > 0`.
std::vector<DepthBar> histogram(const Depths& depths, std::size_t most);

/// The counts, the histogram and the first `mostListed` entries of each list, as lines of text.
/// Needs the `health` of this `deck`.
std::string healthReport(const Deck& deck, const Health& health, std::size_t mostListed = 20);

} // namespace twenty
