#include "formats/table/column_uses.hpp"

#include <algorithm>

#include "formats/text/words.hpp"
#include "language/text.hpp"

namespace twenty::table {
namespace {

using Use = TableColumn::Use;

// As a spreadsheet names it: A, B, ... Z, AA.
std::string letterOf(std::size_t column) {
    std::string letters;
    for (++column; column > 0; column = (column - 1) / 26)
        letters.insert(0, 1, static_cast<char>('A' + (column - 1) % 26));
    return letters;
}

// The more values a column has, the more of its things must share them.
bool holdsFewValues(const Column& column) {
    const std::size_t count = column.values.size();
    const bool isShared = count <= 12 ? count < column.filled() : 3 * count <= 2 * column.filled();
    const bool mayBeUnshared = count <= 5 && !endsAsNamed(column.heading);
    return count <= (column.isNumeric() ? 20 : 50) && (isShared || mayBeUnshared) &&
           column.valuesThat([](std::string_view value) { return characterCount(value) > 40; }) ==
               0;
}

Use useOf(const Sheet& sheet, std::size_t at) {
    const Column& column = sheet.columns[at];
    if (at == sheet.things || (sheet.isOwn && at < 4))
        return static_cast<Use>(static_cast<std::size_t>(Use::Things) + (sheet.isOwn ? at : 0));
    if (column.values.size() == 0)
        return Use::Empty;
    if (column.about == Heading::Familiarity && column.replies() == column.count(Mark::One))
        return Use::Familiarity;
    if (column.holdsReplies() && (sheet.isOwn || !labelsRows(column) || column.others() == 0))
        return Use::Replies;
    if (column.about == Heading::OtherNames)
        return Use::OtherNames;
    if (column.about == Heading::Picture && column.valuesThat([](std::string_view value) {
            return value.empty() || (value[0] & 0x80) == 0;
        }) == 0)
        return Use::Picture;
    // After the things, 1, 2 and 3 are likelier their ages or sizes than the rows' numbers.
    const bool mayBeMeasure =
        at > sheet.things && column.isNumeric() && column.about != Heading::Id;
    const bool isTrait = !column.heading.empty() && column.about != Heading::Notes &&
                         (mayBeMeasure || !labelsRows(column));
    return isTrait && holdsFewValues(column) ? Use::Values : Use::LeftOut;
}

std::size_t columnNamed(const std::vector<TableColumn>& columns, const std::string& name) {
    const std::string key = matchKey(name);
    for (const auto& wanted : {std::pair{&TableColumn::place, key},
                               {&TableColumn::heading, key},
                               {&TableColumn::place, "column " + key}})
        for (std::size_t at = 0; at < columns.size(); ++at)
            if (matchKey(columns[at].*wanted.first) == wanted.second)
                return at;
    throw ThingsUnknown(filledIn("the table has no column $1", {excerpt(name)}), columns);
}

// A cross beside yeses is no, and beside noes it is yes. With only blanks, it is a tick.
std::optional<bool> meaningOf(Mark mark, const Sheet& sheet,
                              const std::vector<const Column*>& asked) {
    bool isYes = false;
    bool isNo = false;
    bool isOdd = false;
    const bool saysYes = std::ranges::any_of(asked, [](const Column* column) {
        return column->count(Mark::Yes) + column->count(Mark::One, Mark::Tick) > 0;
    });
    for (const Column* column : asked) {
        const std::size_t count = column->count(mark);
        if (count == 0)
            continue;
        const bool hasYes = column->count(Mark::Yes) + column->count(Mark::One, Mark::Tick) > 0;
        const bool hasNo = column->denials() > 0;
        // Where blanks are as common, one pupil may have ticked with a cross and another with a
        // yes.
        const bool mayBeTick = sheet.rows - column->filled() > count;
        isYes = isYes || (hasNo && !hasYes);
        isNo = isNo || (hasYes && !hasNo && !mayBeTick);
        isOdd = isOdd || hasYes || column->count(Mark::Cross, Mark::Ring) > count ||
                (saysYes && count == sheet.rows);
    }
    return isYes != isNo    ? std::optional(isYes)
           : isYes || isOdd ? std::nullopt
                            : std::optional(true);
}

} // namespace

std::vector<TableColumn> chooseUses(Sheet& sheet) {
    if (sheet.rows == 0)
        throw FormatError(sheet.body.line(), "the table has a header, but no things beneath it");
    std::vector<TableColumn> columns;
    columns.reserve(sheet.columns.size());
    for (const Column& column : sheet.columns)
        columns.push_back({"column " + letterOf(columns.size()), typedLine(column.heading),
                           !sheet.isOwn && couldBeThings(column) && column.about != Heading::Time});
    if (!sheet.options->things.empty() && !sheet.isOwn)
        sheet.things = columnNamed(columns, sheet.options->things);
    else if (sheet.isInDoubt)
        throw ThingsUnknown("it isn't clear which column holds the things", columns);
    const Column& things = sheet.columns[sheet.things];
    if (!sheet.isOwn && things.values.size() > 0 &&
        things.valuesThat(endsWithQuestionMark) == things.values.size())
        throw FormatError(sheet.body.line(),
                          "the questions run down the side; transpose the table, "
                          "so that each thing has a row and each question a column");
    for (std::size_t at = 0; at < columns.size(); ++at)
        columns[at].use = useOf(sheet, at);
    return columns;
}

Meanings::Meanings(const Sheet& sheet, const std::vector<TableColumn>& columns) {
    std::vector<const Column*> asked;
    for (std::size_t at = 0; at < columns.size(); ++at)
        if (columns[at].use == Use::Replies)
            asked.push_back(&sheet.columns[at]);
    cross = meaningOf(Mark::Cross, sheet, asked);
    ring = meaningOf(Mark::Ring, sheet, asked);
    const bool saysNo = std::ranges::any_of(asked, &Column::denials);
    // Where no cell of the table says no, a yes is used as a tick is.
    for (const Column& column : sheet.columns)
        blankIsNo.push_back(
            columns[blankIsNo.size()].use == Use::Replies && !column.heading.empty() &&
            column.denials() == 0 && cross != false && ring != false &&
            column.replies() + column.count(Mark::Unknown) < sheet.rows &&
            (column.count(Mark::Tick, Mark::Ring) > 0 || (!saysNo && !sheet.isOwn)));
}

} // namespace twenty::table
