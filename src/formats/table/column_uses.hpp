// What each column of a table of things is for, and what its doubtful marks mean.
#pragma once

#include "formats/table/sheet.hpp"

namespace twenty::table {

/// Needs a sheet that is surveyed whole. Takes its column of things from its options, if they name
/// one. Throws FormatError, or its kind ThingsUnknown.
std::vector<TableColumn> chooseUses(Sheet& sheet);

struct Meanings {
    Meanings(const Sheet& sheet, const std::vector<TableColumn>& columns);

    std::optional<bool> cross; ///< Nothing if it may as well be yes as no.
    std::optional<bool> ring;
    std::vector<bool> blankIsNo; ///< By column.
};

} // namespace twenty::table
