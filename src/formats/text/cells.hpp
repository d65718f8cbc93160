// Splits text into rows of cells, as a spreadsheet saves or copies them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace twenty {

/// Without their quotes, or the blanks around them. Empty cells at the end of a row are a
/// spreadsheet's padding, and are dropped.
using Cells = std::vector<std::string>;

/// A row that has more cells than this is given one more, which holds all the rest.
inline constexpr std::size_t maxColumns = 100'000;

/// What may stand between cells, the least likely to be part of a text first.
inline constexpr std::string_view cellSeparators = "\t;,|";

/// Walks the rows of a decoded text that hold any cell. Copy it to look ahead. Nothing throws.
class CellRows {
public:
    CellRows(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// Moves to the next row. False if there is none. A quoted cell may take several lines.
    bool advance();

    const Cells& cells() const { return cells_; }

    /// As a spreadsheet numbers it, from 1 and with the empty rows.
    std::size_t number() const { return number_; }

    /// The line on which it starts.
    std::size_t line() const { return line_; }

    /// The number of its cells, with the padding.
    std::size_t width() const { return width_; }

    std::size_t bytesLeft() const { return rest_.size(); }

    /// Whether its last cell opens a quote that is never closed. The row then ends with its line.
    bool endsInQuotes() const { return inQuotes_; }

private:
    void takeRow();
    bool quoteCloses(std::size_t from) const;

    std::string_view rest_;
    char separator_;
    Cells cells_;
    std::size_t number_ = 0;
    std::size_t line_ = 0;
    std::size_t linesTaken_ = 0;
    std::size_t width_ = 0;
    bool inQuotes_ = false;
};

std::size_t filledCount(const Cells& cells);

} // namespace twenty
