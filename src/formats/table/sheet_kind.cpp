// Which of a sheet's columns holds the things, and what kind of sheet that makes it.
#include <algorithm>
#include <span>

#include "formats/table/sheet.hpp"
#include "formats/text/words.hpp"
#include "language/text.hpp"

namespace twenty::table {
namespace {

bool holdsDigit(std::string_view text) {
    return std::ranges::any_of(text, isAsciiDigit);
}

bool isTime(std::string_view text) {
    const auto has = [&](char mark) { return std::ranges::count(text, mark); };
    return !text.empty() && isAsciiDigit(text[0]) && (has(':') > 0 || has('/') > 1 || has('-') > 1);
}

bool isMostly(const Column& column, bool (*test)(std::string_view)) {
    return 2 * column.valuesThat(test) > column.values.size();
}

bool holdsSexes(const Column& column) {
    return column.about == Heading::Sex || isMostly(column, namesSex);
}

// The agency's files by state have no header: `AK,F,1910,Mary,14`.
bool holdsStates(const Sheet& sheet) {
    return !sheet.hasHeader && sheet.columns.size() == 5 && holdsSexes(sheet.columns[1]) &&
           isMostly(sheet.columns[0], [](std::string_view text) { return text.size() == 2; });
}

bool isNamed(Heading about) {
    return about == Heading::Name || about == Heading::Thing;
}

// Of the columns that vary nearly as much as any, one that is headed as things are, or the first.
void findThings(Sheet& sheet) {
    const std::vector<Column>& columns = sheet.columns;
    std::vector<std::size_t> likely;
    std::size_t most = 0;
    for (std::size_t at = 0; at < columns.size(); ++at) {
        const Column& column = columns[at];
        const bool isPassedOver = column.about >= Heading::Trait || holdsSexes(column) ||
                                  labelsRows(column) || (at == 0 && holdsStates(sheet));
        if (couldBeThings(column) && (!isPassedOver || isNamed(column.about))) {
            likely.push_back(at);
            most = std::max(most, column.isNumeric() ? 1 : column.values.size());
        }
    }
    // A form's replies name the pupil too, and several may have chosen one thing.
    const bool isForm = likely.size() > 1 && !columns.empty() && isMostly(columns[0], isTime);
    std::erase_if(likely, [&](std::size_t at) { return 2 * columns[at].values.size() <= most; });
    const auto keep = [&](auto test) {
        const auto fails = [&](std::size_t at) { return !test(columns[at]); };
        return !std::ranges::all_of(likely, fails) && (std::erase_if(likely, fails), true);
    };
    if (keep([](const Column& column) { return isNamed(column.about); })) {
        sheet.isInDoubt = isForm;
    } else if (keep([](const Column& column) { return endsAsNamed(column.heading); })) {
        sheet.isInDoubt = isForm || (likely.size() > 1 && likely[0] > 0);
    } else if (!likely.empty()) {
        // Numbers or codes before words may be the things, or only label them.
        const bool isCoded = isMostly(columns[likely[0]], holdsDigit);
        const bool hasWords = keep([](const Column& each) { return !isMostly(each, holdsDigit); });
        sheet.isInDoubt = isForm || (isCoded && hasWords);
    }
    const auto any = std::ranges::find_if(columns, couldBeThings);
    sheet.things = !likely.empty()        ? likely[0]
                   : any != columns.end() ? static_cast<std::size_t>(any - columns.begin())
                                          : 0;
}

// A list of names may have counts that are all 1, or a sex that is written X.
bool showsReplies(const Sheet& sheet, const Column& column) {
    if (!column.holdsReplies() ||
        (column.about >= Heading::Count && column.about <= Heading::Detail))
        return false;
    if (column.asks)
        return column.replies() >= column.others();
    const std::size_t ones = column.count(Mark::One);
    const bool hasWords = column.replies() > column.count(Mark::Zero, Mark::One);
    const bool hasNo = column.count(Mark::Zero) > 0 || (sheet.hasHeader && ones < sheet.rows);
    const bool isEnough =
        sheet.hasHeader ? sheet.rows > 1 || sheet.columns.size() > 2 : column.replies() > 1;
    return isEnough && (hasWords || (ones > 0 && hasNo)) &&
           (column.others() == 0 || (hasWords && column.replies() >= 2 * column.others()));
}

// One column of words, and none but those that lists of names have.
bool listsNames(const Sheet& sheet) {
    const Column& names = sheet.columns[sheet.things];
    const bool hasSexes = std::ranges::any_of(sheet.columns, holdsSexes);
    std::size_t otherNumbers = 0;
    for (const Column& column : sheet.columns) {
        const bool isKnown = (column.about >= Heading::Count && column.about <= Heading::Detail) ||
                             column.about == Heading::Id || column.about == Heading::Notes ||
                             holdsSexes(column) ||
                             (&column == sheet.columns.data() && holdsStates(sheet));
        if (&column == &names || isKnown || (column.filled() == 0 && sheet.rows > 0))
            continue;
        if (!column.isNumeric() || column.about == Heading::Parts ||
            (!column.heading.empty() && !hasSexes))
            return false;
        ++otherNumbers;
    }
    if (sheet.hasHeader)
        return (names.about == Heading::Name || (hasSexes && names.about == Heading::Other)) &&
               otherNumbers < 2 && sheet.width > 1;
    return !names.isNumeric() && otherNumbers <= (hasSexes ? 3 : sheet.things > 0 ? 2 : 1);
}

// Prose has commas too, so the header must show that it is one.
bool listsValues(const Sheet& sheet) {
    const auto showsHeader = [](const Column& column) {
        return column.about != Heading::Other ||
               (!column.heading.empty() && column.values.size() > 0 &&
                (column.isNumeric() || column.values.size() < column.filled()));
    };
    const auto isFull = [&](const Column& column) { return 2 * column.filled() > sheet.rows; };
    return sheet.hasHeader && sheet.rows > 1 && 5 * sheet.splitRows >= 4 * sheet.rows &&
           sheet.columns.size() <= sheet.width &&
           std::ranges::count_if(sheet.columns, isFull) > 1 &&
           std::ranges::any_of(sheet.columns, showsHeader);
}

} // namespace

bool couldBeThings(const Column& column) {
    return column.others() > 0 && column.others() >= column.replies();
}

bool labelsRows(const Column& column) {
    const TextTable& values = column.values;
    bool countsUp = values.size() > 2 || (values.size() == 2 && column.heading.empty());
    for (TextId at = 0; countsUp && at < values.size(); ++at)
        countsUp = values.text(at) == std::to_string(at + (values.text(0) == "0" ? 0 : 1));
    return (countsUp && column.about != Heading::Parts &&
            (values.size() == column.filled() || values.size() > 50)) ||
           isMostly(column, isTime) || column.about == Heading::Id || column.about == Heading::Time;
}

std::size_t classify(Sheet& sheet) {
    if (sheet.isOwn || sheet.columns.empty()) {
        sheet.kind = sheet.isOwn ? Kind::Replies : Kind::None;
        return 0;
    }
    findThings(sheet);
    const Column& things = sheet.columns[sheet.things];
    const auto shows = [&](const Column& each) {
        return &each != &things && showsReplies(sheet, each);
    };
    const auto replies = static_cast<std::size_t>(std::ranges::count_if(sheet.columns, shows));
    // Rows that are a tree's nodes ask, or have their paths or markers before them.
    const std::size_t asking = things.valuesThat(endsWithQuestionMark);
    const bool isAfterReplies =
        std::ranges::any_of(std::span(sheet.columns).first(sheet.things), shows);
    const bool areNodes = (4 * asking >= things.values.size() && asking > 0 &&
                           (asking < things.values.size() || !sheet.hasHeader)) ||
                          (isAfterReplies && things.heading.empty());
    if (areNodes || (!sheet.isMostlySplit() && sheet.rows > 0))
        return 0;
    if (replies > 0)
        sheet.kind = Kind::Replies;
    else if (listsNames(sheet) && sheet.options->things.empty())
        sheet.kind = Kind::Names;
    else if (listsValues(sheet))
        sheet.kind = Kind::Values;
    // A heading that is among its own values is only the first of them.
    if (sheet.kind == Kind::Values && things.about == Heading::Other)
        sheet.hasHeader = std::ranges::none_of(sheet.columns, [](const Column& column) {
            return column.values.find(column.heading).has_value();
        });
    return replies;
}

} // namespace twenty::table
