// What a format can hold, and the notes on what a deck loses in it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "knowledge/deck.hpp"

namespace twenty {

enum class Holds : std::uint8_t {
    Tree,
    Names,
    Grades,  ///< Of things on questions, with the things' profiles.
    Picture, ///< Of a tree or of names, for people only.
    Everything,
};

/// One sentence for each part of `deck` that a file which `holds` so much leaves behind.
std::vector<std::string> leftBehind(const Deck& deck, Holds holds);

} // namespace twenty
