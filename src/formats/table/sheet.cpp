#include "formats/table/sheet.hpp"

#include <algorithm>
#include <utility>

#include "formats/layouts/line_layouts.hpp"
#include "formats/name_table.hpp"
#include "formats/table.hpp"
#include "formats/text/words.hpp"
#include "knowledge/limits.hpp"
#include "language/text.hpp"

namespace twenty::table {
namespace {

// Every list of names is looked at too, so the first look is a short one.
constexpr std::size_t sampleBytes = std::size_t{64} << 10;
constexpr std::size_t sampleRows = 60;

// Later than any text has rows.
constexpr std::size_t allRows = maxFileBytes;

bool startsWithOwnHeadings(const Cells& cells) {
    const Cells own = splitRow(ownHeadings, ',');
    return cells.size() >= own.size() && std::equal(own.begin(), own.end(), cells.begin());
}

// A reply with no name beside it is only a word, as in a tree that is indented with tabs.
Mark markIn(const Cells& cells, std::size_t column, std::size_t filled) {
    const Mark mark = markOf(cells[column]);
    return filled == 1 && isReply(mark) ? Mark::Text : mark;
}

void survey(Sheet& sheet, std::size_t mostRows) {
    const Cells& headings = sheet.header.cells();
    sheet.columns.assign(headings.size(), {});
    for (std::size_t column = 0; column < headings.size(); ++column)
        sheet.columns[column].heading = headings[column];
    sheet.rows = sheet.splitRows = 0;
    for (CellRows rows = sheet.header; sheet.rows < mostRows && rows.advance();) {
        const Cells& cells = rows.cells();
        if (sheet.isAside(cells))
            continue;
        ++sheet.rows;
        sheet.splitRows += rows.isSplit() ? 1 : 0;
        sheet.columns.resize(std::max(sheet.columns.size(), cells.size()));
        if (mostRows == allRows)
            checkTableSize(sheet.rows, sheet.columns.size(), rows.line());
        const std::size_t filled = filledCount(cells);
        for (std::size_t column = 0; column < cells.size(); ++column)
            sheet.columns[column].add(cells[column], markIn(cells, column, filled));
    }
}

// The header is the row with the most words over columns that hold replies. A title has fewer, and
// a thing's row has replies there. Needs a survey from the top.
void findHeader(Sheet& sheet, bool isCertain) {
    const bool hasReplies =
        std::ranges::any_of(sheet.columns, [](const Column& each) { return each.replies() > 0; });
    std::pair<int, std::size_t> best{isCertain && !hasReplies ? -1 : 0, allRows};
    CellRows rows = sheet.top;
    std::size_t rowAbove = 0;
    for (std::size_t seen = 0; seen <= maxTitleLines && rows.advance(); ++seen) {
        const Cells& cells = rows.cells();
        std::pair<int, std::size_t> merit{0, cells.size()};
        for (std::size_t at = 0; at < std::min(cells.size(), sheet.columns.size()); ++at) {
            const Mark mark = markOf(cells[at]);
            if (sheet.columns[at].replies() == 0)
                continue;
            merit.first += isReply(mark) ? -1 : mark >= Mark::Number ? 1 : 0;
            merit.second += endsWithQuestionMark(cells[at]) ? 1 : 0;
        }
        // Of two that are alike, the first is a title only if a gap follows it.
        const bool followsGap = rows.number() > std::exchange(rowAbove, rows.number()) + 1;
        if (merit > best || (merit == best && followsGap && hasReplies)) {
            best = merit;
            sheet.header = rows;
        }
    }
}

// The first column of words that are mostly different, which passes over row numbers and groups.
std::size_t columnOfNames(const Sheet& sheet) {
    const auto variety = [&](std::size_t at) {
        const Column& column = sheet.columns[at];
        return column.replies() > column.others() ? 0 : column.values.size();
    };
    std::size_t most = 0;
    for (std::size_t at = 0; at < sheet.columns.size(); ++at) {
        if (lowerAscii(sheet.columns[at].heading) == "thing")
            return at;
        most = variety(at) > variety(most) ? at : most;
    }
    for (std::size_t at = 0; at < sheet.columns.size(); ++at) {
        const Column& column = sheet.columns[at];
        if (2 * column.count(Mark::Text) > sheet.rows && 2 * variety(at) > variety(most))
            return at;
    }
    return most;
}

// A list of names may have counts that are all 1, or a sex that is written X.
bool showsTable(const Sheet& sheet, const Column& column) {
    if (!column.holdsReplies() || isCountHeading(column.heading) ||
        isOneOf(column.heading, " sex gender rank "))
        return false;
    if (column.asks())
        return column.replies() >= column.others();
    const bool hasHeader = !sheet.header.cells().empty();
    const std::size_t ones = column.count(Mark::One);
    const bool hasWords = column.replies() > column.count(Mark::Zero, Mark::One);
    const bool hasNo = column.count(Mark::Zero) > 0 || (hasHeader && ones < sheet.rows);
    const bool isEnough =
        hasHeader ? sheet.rows > 1 || sheet.columns.size() > 2 : column.replies() > 1;
    return isEnough && (hasWords || (ones > 0 && hasNo)) &&
           (column.others() == 0 || (hasWords && column.replies() >= 2 * column.others()));
}

// The number of columns that show it to be a table.
std::size_t evidence(const Sheet& sheet, std::string_view text) {
    if (sheet.isOwn)
        return maxColumns;
    std::size_t found = 0;
    std::size_t last = 0;
    for (std::size_t at = 0; at < sheet.columns.size(); ++at)
        if (at != sheet.names && showsTable(sheet, sheet.columns[at])) {
            ++found;
            last = at;
        }
    if (found == 0 || 2 * sheet.splitRows < sheet.rows)
        return 0;
    // Before a text, `Y` may be a path and `1` a marker.
    return found == 1 && last < sheet.names && seemsLineLayout(text) ? 0 : found;
}

Sheet sampled(std::string_view text, char separator, bool isCertain) {
    Sheet sheet{{text, separator}, {text, separator}};
    survey(sheet, sampleRows);
    if (CellRows first = sheet.top; first.advance() && startsWithOwnHeadings(first.cells()))
        sheet.header = first;
    else
        findHeader(sheet, isCertain);
    sheet.isOwn = startsWithOwnHeadings(sheet.header.cells());
    survey(sheet, sampleRows);
    sheet.names = columnOfNames(sheet);
    return sheet;
}

} // namespace

bool Sheet::isAside(const Cells& cells) const {
    if (cells == header.cells())
        return true;
    if (isOwn)
        return cells.size() == 1 && cells[0] == "```";
    const auto first = std::ranges::find_if_not(cells, &std::string::empty);
    if (first->starts_with("---"))
        return true;
    if (first + 1 == cells.end())
        return first->find_first_of("#*`") == 0 || first->find(": ") != std::string::npos ||
               (first->ends_with('.') && std::ranges::count(*first, ' ') > 2);
    return isOneOf(*first, " total totals total: sum ") &&
           std::all_of(first + 1, cells.end(), [](const std::string& cell) {
               return cell.empty() || isAsciiDigit(cell[0]);
           });
}

std::optional<Sheet> findSheet(std::string_view text, bool isCertain) {
    // The game's own header may be longer than a sample, and says enough by itself.
    const std::string_view sample = text.substr(0, hasOwnHeadings(text) ? 200 : 4 * sampleBytes);
    std::optional<char> chosen;
    std::pair<std::size_t, std::size_t> best{0, 0};
    for (const char separator : cellSeparators) {
        if (sample.substr(0, sampleBytes).find(separator) == std::string_view::npos)
            continue;
        const Sheet sheet = sampled(sample, separator, isCertain);
        const std::pair merit{evidence(sheet, text), sheet.columns.size()};
        if (merit > best && (merit.first > 0 || isCertain)) {
            best = merit;
            chosen = separator;
        }
    }
    if (!chosen && !isCertain)
        return std::nullopt;
    Sheet sheet = sampled(text, chosen.value_or(','), isCertain);
    survey(sheet, allRows);
    sheet.names = columnOfNames(sheet);
    // Under a header, a column that starts as replies is taken to be meant so.
    if (!isCertain && sheet.header.cells().empty() && evidence(sheet, text) == 0)
        return std::nullopt;
    return sheet;
}

bool hasOwnHeadings(std::string_view text) {
    return std::ranges::any_of(cellSeparators, [&](char separator) {
        return startsWithOwnHeadings(splitRow(text.substr(0, 200), separator));
    });
}

} // namespace twenty::table
