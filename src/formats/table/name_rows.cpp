// Tables of names, such as the US Social Security Administration's `name,sex,count` files.
#include <algorithm>
#include <unordered_map>

#include "formats/table/sheet.hpp"
#include "formats/text/words.hpp"
#include "knowledge/limits.hpp"
#include "language/text.hpp"

namespace twenty::table {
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
    if (cell.empty() || cell.size() > 12 || !isAsciiDigit(cell[0]))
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

// The one that is headed so, or else the last numbers after the names.
std::optional<std::size_t> columnOfCounts(const Sheet& sheet) {
    std::optional<std::size_t> found;
    for (std::size_t at = 0; at < std::min(sheet.width, sheet.columns.size()); ++at) {
        const Column& column = sheet.columns[at];
        if (column.about == Heading::Count && column.filled() > 0)
            return at;
        if (column.about == Heading::Other && column.isNumeric() && at > sheet.things)
            found = at;
    }
    return found;
}

std::uint64_t countOfRow(const Sheet& sheet, const CellRows& row,
                         std::optional<std::size_t> column) {
    const Cells& cells = row.cells();
    constexpr std::uint64_t none = UINT64_MAX;
    const std::uint64_t count =
        !column ? 0 : countIn(*column < cells.size() ? cells[*column] : "").value_or(none);
    const std::string fault =
        cells.size() > sheet.width
            ? filledIn("$1, not $2", {counted(cells.size(), "cell"), withCommas(sheet.width)})
        : sheet.things >= cells.size() || cells[sheet.things].empty() ? "no name"
        : count == none ? "no whole number for its count"
                        : "";
    if (!fault.empty())
        throw FormatError(row.line(), filledIn("the row has $1; mend it or remove it", {fault}));
    return count;
}

} // namespace

std::vector<std::string> namesIn(const Sheet& sheet, std::vector<Warning>& warnings) {
    skipTitles(sheet, warnings);
    const std::optional<std::size_t> counts = columnOfCounts(sheet);
    std::unordered_map<std::string, std::size_t> places;
    // The count is negated, so that the highest sorts first and ties keep the file's order.
    std::vector<std::pair<std::int64_t, std::size_t>> order;
    std::vector<std::string> spellings;
    std::size_t seen = 0;
    for (CellRows row = sheet.body; row.advance();) {
        if (++seen > maxNodes)
            refuseManyNodes(row.line());
        if (skipsAside(sheet, row, warnings))
            continue;
        const std::uint64_t count = countOfRow(sheet, row, counts);
        const std::string& name = row.cells()[sheet.things];
        if (characterCount(name) > maxLineCharacters)
            refuseLongLine(row.line());
        const auto [place, isNew] = places.try_emplace(searchKey(name), order.size());
        if (isNew) {
            order.emplace_back(0, order.size());
            spellings.push_back(name);
        }
        order[place->second].first -= static_cast<std::int64_t>(count);
    }
    if (order.empty())
        throw FormatError(sheet.body.line(), "the table has a heading, but no names beneath it");
    std::ranges::sort(order);
    std::vector<std::string> names;
    names.reserve(order.size());
    for (const auto& [count, at] : order)
        names.push_back(std::move(spellings[at]));
    return names;
}

} // namespace twenty::table
