// Makes a deck of a table.
#pragma once

#include "formats/formats.hpp"
#include "formats/table/sheet.hpp"

namespace twenty::table {

/// With no title in `info`, it takes one that stands above the header. `warnings` are those so far.
/// Throws FormatError, which names a bad cell by its row and column.
Loaded readTable(const Sheet& sheet, DeckInfo info, std::vector<Warning> warnings);

} // namespace twenty::table
