#include "formats/name_table.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "formats/detection.hpp"
#include "formats/text/cells.hpp"
#include "formats/text/lines.hpp"

namespace twenty {
namespace {

// A spreadsheet writes 23937 as 2.3937E+04 when its column is narrow.
std::string withoutExponent(std::string_view cell) {
    const std::size_t mark = std::min(cell.find("E+0"), cell.find("e+0"));
    if (mark == std::string_view::npos || mark + 4 != cell.size() || !isAsciiDigit(cell.back()))
        return std::string(cell);
    std::string digits(cell.substr(0, mark));
    if (digits.size() > 1 && (digits[1] == '.' || digits[1] == ','))
        digits.erase(1, 1);
    digits.resize(static_cast<std::size_t>(cell.back() - '0') + 1, '0');
    return digits;
}

// A count is whole, so a mark before three digits can only group thousands.
std::optional<std::uint64_t> countIn(std::string_view written) {
    const std::string plain = withoutExponent(written);
    std::string_view cell = plain;
    for (const std::string_view zeros : {".0", ".00", ",0", ",00"})
        if (cell.ends_with(zeros))
            cell.remove_suffix(zeros.size());
    if (cell.empty() || cell.size() > 16 || !isAsciiDigit(cell[0]))
        return std::nullopt;
    std::uint64_t count = 0;
    while (!cell.empty()) {
        if (isAsciiDigit(cell[0])) {
            count = count * 10 + static_cast<unsigned>(cell[0] - '0');
            cell.remove_prefix(1);
            continue;
        }
        for (const std::string_view mark : {",", ".", " ", "'", "’", "\u00A0", "\u202F"})
            if (cell.starts_with(mark)) {
                cell.remove_prefix(mark.size());
                break;
            }
        if (std::min(cell.find_first_not_of("0123456789"), cell.size()) != 3)
            return std::nullopt;
    }
    return count;
}

bool isCount(std::string_view cell) {
    return countIn(cell).has_value();
}

bool isSex(std::string_view cell) {
    return isOneOf(cell, " f m female male girl boy ");
}

struct Layout {
    char separator = ',';
    std::size_t width = 0;
    std::size_t name = 0;
    std::optional<std::size_t> count = {};
    Cells heading = {};
};

std::optional<Layout> layoutOfHeading(const Cells& cells, char separator) {
    const auto name = std::ranges::find_if(cells, isNameHeading);
    if (name == cells.end() || cells.size() < 2 || std::ranges::any_of(cells, isCount))
        return std::nullopt;
    Layout layout{separator, cells.size(), static_cast<std::size_t>(name - cells.begin())};
    layout.heading = cells;
    for (std::size_t i = 0; i < cells.size() && !layout.count; ++i)
        if (isCountHeading(cells[i]))
            layout.count = i;
    return layout;
}

// The name is the longest cell that is no number or sex, and the count is the last number after it.
// That reads the agency's files by state too: `AK,F,1910,Mary,14`.
std::optional<Layout> layoutOfRow(const Cells& cells, char separator) {
    Layout layout{separator, cells.size()};
    std::size_t longest = 0;
    bool hasNumber = false;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (isCount(cells[i])) {
            layout.count = i;
            hasNumber = true;
        } else if (!cells[i].empty() && cells[i].size() >= longest && !isSex(cells[i])) {
            longest = cells[i].size();
            layout.name = i;
            layout.count.reset();
        }
    }
    const bool isNameAndSex = filledCount(cells) == 2 && isSex(cells.back());
    return (hasNumber || isNameAndSex) && longest > 0 ? std::optional(layout) : std::nullopt;
}

std::optional<Layout> layoutOf(Lines lines) {
    if (isGuarded(lines.line()))
        return std::nullopt;
    for (const char separator : cellSeparators) {
        const Cells cells = splitRow(lines.line(), separator);
        Lines below = lines;
        Cells next;
        while (next.empty() && below.advance())
            next = splitRow(below.line(), separator);
        if (auto layout = layoutOfHeading(cells, separator)) {
            // The last columns may have no heading.
            const auto separators = std::ranges::count(lines.line(), separator);
            layout->width = static_cast<std::size_t>(separators) + 1;
            // Under a heading that isn't known, the count is found as it is with no heading.
            const auto row = layoutOfRow(next, separator);
            if (!layout->count && row && row->count &&
                !isOneOf(*row->count < cells.size() ? cells[*row->count] : "", " rank year id "))
                layout->count = row->count;
            return layout;
        }
        // A title such as "Names, 2005" is no row: the line beneath it has another width.
        if (const auto layout = layoutOfRow(cells, separator))
            if (cells.size() > 2 || next.empty() || next.size() == cells.size())
                return layout;
    }
    return std::nullopt;
}

// A spreadsheet writes a lone column so if those beside it were ever used: `,Mary,,`.
std::optional<Layout> layoutOfLoneColumn(const Lines& top) {
    for (const char separator : {';', ',', '|'}) {
        Layout layout{separator};
        const auto fits = [&](std::string_view line) {
            const Cells cells = splitRow(line, separator);
            if (layout.width == 0 && !cells.empty()) {
                layout.width = cells.size();
                layout.name = cells.size() - 1;
                layout.heading = isNameHeading(cells.back()) ? cells : Cells{};
            }
            const std::string_view row = trimmed(line);
            return !isGuarded(line) && (row.starts_with(separator) || row.ends_with(separator)) &&
                   (cells.empty() || (cells.size() == layout.width && filledCount(cells) == 1));
        };
        bool allFit = true;
        for (Lines lines = top; allFit && lines.advance();)
            allFit = fits(lines.line());
        if (allFit && layout.width > 0)
            return layout;
    }
    return std::nullopt;
}

bool isEmptyColumn(Lines lines, const Layout& layout, std::size_t column) {
    do {
        const Cells cells = splitRow(lines.line(), layout.separator);
        if (cells != layout.heading && column < cells.size() && !cells[column].empty())
            return false;
    } while (lines.advance());
    return true;
}

struct Row {
    std::string key;
    std::string name;
    std::uint64_t count;
    std::size_t line;
};

Row readRow(Cells cells, const Layout& layout, const Lines& lines) {
    const auto refuse = [&](const std::string& fault) {
        throw FormatError(lines.number(), "the row " + excerpt(lines.line()) + " has " + fault +
                                              "; mend it or remove it");
    };
    if (cells.size() > layout.width)
        refuse(counted(cells.size(), "cell") + ", not " + std::to_string(layout.width));
    cells.resize(std::max(layout.width, layout.count.value_or(0) + 1));
    std::string& name = cells[layout.name];
    if (name.empty())
        refuse("no name");
    const auto count = layout.count ? countIn(cells[*layout.count]) : 0;
    if (!count)
        refuse("no whole number for its count");
    return {searchKey(name), std::move(name), *count, lines.number()};
}

std::vector<std::string> byPopularity(std::vector<Row> rows) {
    std::vector<Row*> order;
    order.reserve(rows.size());
    for (Row& row : rows)
        order.push_back(&row);
    // One comparison serves both sorts, which keeps the page small: the keys go after the first.
    const auto comesFirst = [](const Row* left, const Row* right) {
        if (const int byKey = left->key.compare(right->key))
            return byKey < 0;
        return left->count != right->count ? left->count > right->count : left->line < right->line;
    };
    std::ranges::sort(order, comesFirst);
    std::size_t kept = 0;
    for (Row* row : order) {
        if (kept > 0 && order[kept - 1]->key == row->key)
            order[kept - 1]->count += row->count;
        else
            order[kept++] = row;
    }
    order.resize(kept);
    for (Row* row : order)
        row->key.clear();
    std::ranges::sort(order, comesFirst);

    std::vector<std::string> names;
    names.reserve(kept);
    for (Row* row : order)
        names.push_back(std::move(row->name));
    return names;
}

std::vector<Row> readRows(Lines lines, Layout layout, std::vector<Warning>& warnings) {
    if (layout.count && isEmptyColumn(lines, layout, *layout.count))
        layout.count.reset();
    std::size_t count = 0;
    for (Lines ahead = lines; ahead.advance();)
        if (++count + (layout.heading.empty() ? 1 : 0) > maxNodes)
            refuseManyNodes(ahead.number());
    std::vector<Row> rows;
    rows.reserve(count + 1);
    do {
        Cells cells = splitRow(lines.line(), layout.separator);
        if (cells.empty() || cells == layout.heading)
            continue;
        if (rows.size() > 1 && isOneOf(cells[0], " total totals sum ") && !Lines(lines).advance())
            warnings.push_back({lines.number(), "the row of totals was skipped"});
        else
            rows.push_back(readRow(std::move(cells), layout, lines));
    } while (lines.advance());
    if (rows.empty())
        throw FormatError(lines.number(), "the table has a heading, but no names beneath it");
    return rows;
}

} // namespace

bool isNameHeading(std::string_view text) {
    return isOneOf(text, " name names firstname givenname babyname forename ");
}

bool isCountHeading(std::string_view text) {
    return isOneOf(text, " count number n births frequency freq total occurrences ");
}

std::optional<std::vector<std::string>> readNameTable(std::string_view text,
                                                      std::vector<Warning>& warnings) {
    std::vector<Warning> skipped;
    for (Lines lines(text); skipped.size() <= maxTitleLines && lines.advance();) {
        const auto layout = layoutOf(lines);
        if (!layout) {
            if (lines.line().find_first_not_of(",;|\t ") != std::string_view::npos)
                skipped.push_back(titleWarning(lines.number(), lines.line()));
            continue;
        }
        // One odd line at the end of a plain list doesn't make the names above it a title.
        if (!skipped.empty() && !Lines(lines).advance())
            break;
        // A line above that holds a sex is no title, but a row that is damaged.
        Lines top(text);
        while (top.advance() && top.number() < lines.number() &&
               std::ranges::none_of(splitRow(top.line(), layout->separator), isSex)) {
        }
        for (const Warning& title : skipped)
            if (title.line < top.number())
                warnings.push_back(title);
        return byPopularity(readRows(top, *layout, warnings));
    }
    Lines top(text);
    if (const auto layout = layoutOfLoneColumn(top); layout && top.advance())
        return byPopularity(readRows(top, *layout, warnings));
    return std::nullopt;
}

} // namespace twenty
