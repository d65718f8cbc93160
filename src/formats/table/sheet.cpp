#include "formats/table/sheet.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "formats/text/words.hpp"
#include "language/text.hpp"

namespace twenty::table {
namespace {

// Most files of lines are looked at too, so the first look is a short one.
constexpr std::size_t sampleRows = 60;
constexpr std::size_t sampleBytes = std::size_t{1} << 20;

bool startsWithOwnHeadings(const Cells& cells) {
    return cells.size() >= 4 &&
           cells[0] + ',' + cells[1] + ',' + cells[2] + ',' + cells[3] == ownHeadings;
}

// S and N may as well be points of the compass, so one such column shows nothing by itself.
void settleInitials(std::vector<Column>& columns) {
    const auto mayReply = [](const Column& column) {
        const std::size_t initials = column.count(Mark::Initial);
        return initials > 0 && column.about != Heading::Sex &&
               (initials == column.others() || (column.asks && 2 * initials > column.others()));
    };
    std::size_t signs = 0;
    for (const Column& column : columns)
        if (mayReply(column))
            signs += column.asks || (column.values.find("t") && column.values.find("f")) ? 2
                     : column.values.size() > 1                                          ? 1
                                                                                         : 0;
    for (Column& column : columns)
        if (signs > 1 && mayReply(column))
            column.takeInitials();
}

void survey(Sheet& sheet, bool isWhole = false) {
    sheet.columns.clear();
    for (const std::string& heading : sheet.hasHeader ? sheet.body.cells() : Cells())
        sheet.columns.emplace_back(heading);
    sheet.rows = sheet.splitRows = 0;
    for (CellRows rows = sheet.body; rows.advance();) {
        const Cells& cells = rows.cells();
        if (sheet.isAside(rows))
            continue;
        ++sheet.rows;
        sheet.splitRows += rows.width() > 1 ? 1 : 0;
        sheet.columns.resize(std::max(sheet.columns.size(), cells.size()));
        if (isWhole)
            checkSize(sheet.rows, sheet.columns.size(), rows.line());
        // A reply with no name beside it is only a word, as in a tree that is indented with tabs.
        const bool isLone = filledCount(cells) == 1;
        for (std::size_t at = 0; at < cells.size(); ++at)
            if (!isLone || !isReply(markOf(cells[at], *sheet.options)))
                sheet.columns[at].add(cells[at], *sheet.options);
        const bool isLong = sheet.body.bytesLeft() - rows.bytesLeft() > sampleBytes;
        if (!isWhole && (sheet.rows == sampleRows || (sheet.rows > 3 && isLong)))
            break;
    }
    settleInitials(sheet.columns);
}

// The row with the most words over columns that hold replies. A title has fewer, and a thing's row
// has replies or numbers there. Needs a survey from the top.
std::optional<std::size_t> headerOverReplies(const Sheet& sheet,
                                             const std::vector<CellRows>& rows) {
    std::optional<std::size_t> header;
    std::pair<int, std::size_t> best{0, SIZE_MAX};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const Cells& cells = rows[row].cells();
        std::pair<int, std::size_t> merit{0, cells.size() + filledCount(cells)};
        for (std::size_t at = 0; at < std::min(cells.size(), sheet.columns.size()); ++at) {
            const Column& column = sheet.columns[at];
            const Mark mark = column.read(cells[at], *sheet.options).mark;
            if (isReply(mark) || (mark == Mark::Number && column.isNumeric()))
                --merit.first;
            else if (mark >= Mark::Number && column.replies() > (mark == Mark::Number ? 1 : 0))
                ++merit.first;
            merit.second += column.replies() > 0 && endsWithQuestionMark(cells[at]) ? 1 : 0;
        }
        // The things have begun, so a later word over replies is a slip and no heading.
        if (header && merit.first < 0)
            break;
        // Of two that are alike, the first is a title only if a gap follows it.
        const bool followsGap = row > 0 && rows[row].number() > rows[row - 1].number() + 1;
        if (merit > best || (merit == best && followsGap)) {
            best = merit;
            header = row;
        }
    }
    return header;
}

// A title has fewer cells than most rows. Returns the first row that is no title.
std::size_t firstFullRow(Sheet& sheet, const std::vector<CellRows>& rows) {
    const auto sizeOf = [](const CellRows& row) { return row.cells().size(); };
    const Cells& usual =
        std::ranges::max_element(rows, {}, [&](const CellRows& row) {
            return std::pair(std::ranges::count(rows, sizeOf(row), sizeOf), sizeOf(row) > 1);
        })->cells();
    sheet.width = usual.size();
    const auto first = std::ranges::find_if(rows, [&](const CellRows& row) {
        return row.width() >= usual.size() && 2 * filledCount(row.cells()) > filledCount(usual);
    });
    return static_cast<std::size_t>(first - rows.begin());
}

bool seemsHeader(const Cells& cells, const ReadOptions& options) {
    bool hasValue = filledCount(cells) == 1;
    for (const std::string& cell : cells) {
        if (const Heading about = headingOf(cell);
            about == Heading::Name || about == Heading::Thing)
            return true;
        const Mark mark = markOf(cell, options);
        hasValue = hasValue || isReply(mark) || mark == Mark::Number || namesSex(cell);
    }
    return !hasValue;
}

void findHeader(Sheet& sheet) {
    std::vector<CellRows> rows;
    for (CellRows row = sheet.top; rows.size() <= maxTitleLines && row.advance();) {
        rows.push_back(row);
        if (rows.size() > 3 && sheet.top.bytesLeft() - row.bytesLeft() > sampleBytes)
            break;
    }
    if (rows.empty())
        return;
    survey(sheet);
    const auto header = startsWithOwnHeadings(rows[0].cells()) ? 0 : headerOverReplies(sheet, rows);
    const std::size_t first = header.value_or(firstFullRow(sheet, rows));
    sheet.hasHeader = header || seemsHeader(rows[first].cells(), *sheet.options);
    if (sheet.hasHeader || first > 0)
        sheet.body = rows[sheet.hasHeader ? first : first - 1];
    if (sheet.hasHeader)
        sheet.width = sheet.body.width();
    sheet.isOwn = sheet.hasHeader && startsWithOwnHeadings(sheet.body.cells());
}

} // namespace

void Sheet::surveyAll() {
    survey(*this, true);
}

bool Sheet::isAside(const CellRows& row) const {
    const Cells& cells = row.cells();
    if (hasHeader && cells == body.cells())
        return true;
    if (isOwn)
        return cells.size() == 1 && cells[0] == "```";
    const auto first = std::ranges::find_if_not(cells, &std::string::empty);
    if (first->starts_with("---"))
        return true;
    if (first + 1 == cells.end())
        return first->find_first_of("#*`") == 0 || first->find(": ") != std::string::npos ||
               (first->ends_with('.') && std::ranges::count(*first, ' ') > 2);
    const auto isCount = [](const auto& cell) { return cell.empty() || isAsciiDigit(cell[0]); };
    const auto label = std::ranges::find_if_not(cells, isCount);
    if (label == cells.end() || !isOneOf(*label, " total totals total: sum ") ||
        !std::all_of(label + 1, cells.end(), isCount))
        return false;
    // A thing may be called so too.
    const bool addsUp = std::ranges::any_of(
        cells, [&](const std::string& cell) { return markOf(cell, *options) == Mark::Number; });
    CellRows next = row;
    const bool isLast = !next.advance() || filledCount(next.cells()) == 1;
    return isOneOf(*label, " sum ") ? addsUp && isLast : addsUp || isLast;
}

std::string skipTitles(const Sheet& sheet, std::vector<Warning>& warnings) {
    std::string first;
    const std::size_t end = sheet.body.number() + (sheet.hasHeader ? 0 : 1);
    for (CellRows rows = sheet.top; rows.advance() && rows.number() < end;) {
        const std::string& title = *std::ranges::find_if_not(rows.cells(), &std::string::empty);
        warnings.push_back(titleWarning(rows.line(), title));
        first = first.empty() ? title : first;
    }
    return first;
}

bool skipsAside(const Sheet& sheet, const CellRows& row, std::vector<Warning>& warnings) {
    if (!sheet.isAside(row))
        return false;
    if (row.cells() != sheet.body.cells() && warnings.size() < mostWarnings)
        warnings.push_back(
            {row.line(),
             filledIn("$1 was taken for a note or for totals, and skipped",
                      {excerpt(*std::ranges::find_if_not(row.cells(), &std::string::empty))})});
    return true;
}

Sheet findSheet(std::string_view text, const ReadOptions& options) {
    Sheet best{&options, {text, ','}, {text, ','}};
    std::tuple<bool, std::size_t, bool, std::size_t> most{};
    for (const char separator : cellSeparators) {
        if (text.substr(0, sampleBytes / 16).find(separator) == std::string_view::npos)
            continue;
        Sheet sheet{&options, {text, separator}, {text, separator}};
        findHeader(sheet);
        survey(sheet);
        const std::size_t replies = classify(sheet);
        const std::tuple merit{sheet.isOwn, replies, sheet.kind != Kind::None,
                               sheet.columns.size()};
        if (merit > most) {
            most = merit;
            best = std::move(sheet);
        }
    }
    return best;
}

Sheet sheetWithHeader(std::string_view text, char separator, const ReadOptions& options) {
    Sheet sheet{&options, {text, separator}, {text, separator}};
    sheet.hasHeader = sheet.body.advance();
    sheet.width = sheet.body.width();
    survey(sheet);
    classify(sheet);
    return sheet;
}

bool hasOwnHeadings(std::string_view line) {
    return std::ranges::any_of(cellSeparators, [&](char separator) {
        CellRows row(line.substr(0, 200), separator);
        return row.advance() && startsWithOwnHeadings(row.cells());
    });
}

} // namespace twenty::table
