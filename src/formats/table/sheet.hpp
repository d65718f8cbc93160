// Finds the table in a text: its separator, its header, and what each column holds.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/table/marks.hpp"
#include "formats/text/cells.hpp"

namespace twenty::table {

/// How the game's own tables begin.
inline constexpr std::string_view ownHeadings = "thing,also called,picture,familiarity";

struct Sheet {
    CellRows top;       ///< Stands before the first row of the text,
    CellRows header;    ///< and this on the header. With no header, it is the same.
    bool isOwn = false; ///< It starts with the game's own headings.
    std::vector<Column> columns = {};
    std::size_t rows = 0;      ///< Beneath the header, without those that are `isAside`.
    std::size_t splitRows = 0; ///< Those of them that have a separator.
    std::size_t names = 0;     ///< The column of the things.

    /// Whether a row beneath the header is no thing: a note, the totals, or the header again.
    bool isAside(const Cells& cells) const;
};

/// Nothing unless `text` has the game's own headings, or a column of replies or ticks. With
/// `isCertain`, any text gives a sheet. The text must be decoded, and outlive the sheet. Throws
/// FormatError for a table past the limits on its size.
std::optional<Sheet> findSheet(std::string_view text, bool isCertain = false);

/// Whether the first row of `text` starts with the game's own headings.
bool hasOwnHeadings(std::string_view text);

} // namespace twenty::table
