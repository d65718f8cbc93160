// A deck as a table of things by questions, in CSV, for a spreadsheet. `readDeck` reads one.
#pragma once

#include "formats/formats.hpp"

namespace twenty {

inline constexpr std::size_t maxTableCells = 50'000'000;

/// A row for each thing of the tree, with what its facts say or else what its places do. It opens
/// with a byte order mark. Throws FormatError for a deck of names, and past a table's limits.
Written writeTable(const Deck& deck);

/// Throws FormatError, naming `line` unless that is 0, if a table of this size is past a limit.
void checkTableSize(std::size_t things, std::size_t columns, std::size_t line);

} // namespace twenty
