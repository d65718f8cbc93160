// A deck as a table of things by questions, in CSV, for a spreadsheet.
#pragma once

#include "formats/formats.hpp"

namespace twenty {

inline constexpr std::size_t maxTableCells = 50'000'000;

/// A row for each thing of the tree, with what its facts say or else what its places do. It opens
/// with a byte order mark. Throws FormatError for a deck of names, and past maxTableCells.
Written writeTable(const Deck& deck);

} // namespace twenty
