#include "formats/table/table_reader.hpp"

#include <algorithm>
#include <utility>

#include "formats/native/vote_lines.hpp"
#include "formats/table/questions.hpp"
#include "formats/table/table_tree.hpp"
#include "formats/text/words.hpp"
#include "knowledge/grade.hpp"
#include "knowledge/limits.hpp"
#include "language/text.hpp"

namespace twenty::table {
namespace {

constexpr std::size_t mostValues = 12;
constexpr std::size_t longestValue = 40;

// Up to this many values are taken for a trait even if no two things share one.
constexpr std::size_t mostUnsharedValues = 5;

constexpr std::size_t mostWarnings = 100;

// A table doesn't say how alike people answer, so its author is believed nearly in full.
constexpr std::uint8_t trustOfColumn = 4;

enum class Role : std::uint8_t { None, Names, OtherNames, Picture, Familiarity, Replies, Values };

struct Use {
    Role role = Role::None;
    std::vector<TextId> questions = {}; // One, or one for each of the column's values.
    bool blankIsNo = false;
};

// As a spreadsheet names it: A, B, ... Z, AA.
std::string letterOf(std::size_t column) {
    std::string letters;
    for (++column; column > 0; column = (column - 1) / 26)
        letters.insert(0, 1, static_cast<char>('A' + (column - 1) % 26));
    return letters;
}

// Takes off the apostrophe that keeps a spreadsheet from reading a formula.
std::string textOf(std::string_view cell) {
    if (cell.starts_with('\'') && cell.find_first_of("=+-@'", 1) == 1)
        cell.remove_prefix(1);
    return typedLine(cell);
}

const std::string& firstFilled(const Cells& cells) {
    return *std::ranges::find_if_not(cells, &std::string::empty);
}

template <class Holds>
bool allValues(const Column& column, Holds holds) {
    for (TextId value = 0; value < column.values.size(); ++value)
        if (!holds(column.values.text(value)))
            return false;
    return true;
}

bool holdsFewValues(const Column& column) {
    const std::size_t count = column.values.size();
    return count <= mostValues &&
           (count <= mostUnsharedValues || count < column.replies() + column.others()) &&
           allValues(column, [](auto& value) { return characterCount(value) <= longestValue; }) &&
           !isOneOf(column.heading, " note notes comment comments remarks description id ");
}

class Reader {
public:
    Reader(const Sheet& sheet, std::vector<Warning>& warnings)
        : sheet_(sheet), warnings_(warnings), rows_(sheet.header), uses_(sheet.columns.size()) {}

    Facts read() {
        checkRow();
        for (const Column& column : sheet_.columns) {
            const bool isTrait = column.holdsReplies();
            xIsNo_ =
                xIsNo_ || (isTrait && column.count(Mark::Tick) * column.count(Mark::LetterX) > 0);
            saysNo_ = saysNo_ || (isTrait && denials(column) > 0);
        }
        for (std::size_t column = 0; column < uses_.size(); ++column)
            plan(column);
        while (rows_.advance()) {
            checkRow();
            if (!sheet_.isAside(rows_.cells()))
                readRow();
            else if (rows_.cells() != sheet_.header.cells())
                warn(excerpt(firstFilled(rows_.cells())) +
                     " was taken for a note or for totals, and skipped");
        }
        return std::move(facts_);
    }

    // How the columns were understood, where that may not be plain.
    std::string note() const {
        std::string note;
        if (std::ranges::any_of(uses_, &Use::blankIsNo))
            note += "; a blank among ticks means no";
        if (!valueHeadings_.empty())
            note += "; each value of " + shortened(valueHeadings_, 200) + " became a question";
        return note;
    }

private:
    static std::size_t denials(const Column& column) {
        return column.count(Mark::No, Mark::Probably) + column.count(Mark::Zero);
    }

    std::string nameOf(std::size_t column) const {
        const std::string& heading = sheet_.columns[column].heading;
        return "column " + letterOf(column) +
               (heading.empty() ? "" : " (" + excerpt(heading) + ")");
    }

    [[noreturn]] void refuse(std::size_t column, const std::string& fault) const {
        throw FormatError(rows_.line(), "row " + std::to_string(rows_.number()) + ", " +
                                            nameOf(column) + ": " + fault);
    }

    void warn(std::string text) {
        if (warnings_.size() < mostWarnings)
            warnings_.push_back({rows_.line(), std::move(text)});
    }

    void checkRow() const {
        const Cells& cells = rows_.cells();
        if (rows_.endsInQuotes())
            refuse(cells.size() - 1, "a quotation mark is never closed; close it or remove it");
        for (std::size_t column = 0; column < cells.size(); ++column)
            if (cells[column].size() > maxLineCharacters &&
                characterCount(textOf(cells[column])) > maxLineCharacters)
                refuse(column, "the cell is longer than the limit of " +
                                   counted(maxLineCharacters, "character") + "; shorten it");
    }

    Role roleOf(std::size_t at) const {
        const Column& column = sheet_.columns[at];
        if (sheet_.isOwn && at < 4)
            return static_cast<Role>(at + 1);
        if (at == sheet_.names)
            return Role::Names;
        if (column.values.size() == 0)
            return Role::None;
        if (isOneOf(column.heading, " familiarity ") && column.replies() == column.count(Mark::One))
            return Role::Familiarity;
        if (column.holdsReplies())
            return Role::Replies;
        if (isOneOf(column.heading, " alsocalled othernames "))
            return Role::OtherNames;
        if (isOneOf(column.heading, " picture emoji ") &&
            allValues(column, [](auto& value) { return (value[0] & 0x80) != 0; }))
            return Role::Picture;
        const bool numbersRows = at < sheet_.names && column.count(Mark::Text) == 0 &&
                                 column.values.size() == sheet_.rows;
        return holdsFewValues(column) && !column.heading.empty() && !numbersRows ? Role::Values
                                                                                 : Role::None;
    }

    void plan(std::size_t at) {
        const Column& column = sheet_.columns[at];
        const std::string heading = textOf(column.heading);
        Use& use = uses_[at];
        use.role = roleOf(at);
        if (use.role == Role::None && column.values.size() > 0) {
            warn(nameOf(at) + " was left out, since it " +
                 (heading.empty() ? "has no heading" : "holds neither replies nor a few values"));
        } else if (use.role == Role::Values) {
            for (TextId value = 0; value < column.values.size(); ++value)
                addQuestion(at, questionFor(heading, textOf(column.values.text(value))));
            valueHeadings_ += (valueHeadings_.empty() ? "" : ", ") + excerpt(heading);
        } else if (use.role == Role::Replies && !heading.empty()) {
            addQuestion(at, sheet_.isOwn ? heading : questionFor(heading));
            // Where no cell of the table says no, a yes is used as a tick is.
            const bool ticks = column.count(Mark::Tick, Mark::LetterX) > 0;
            use.blankIsNo = denials(column) == 0 && !xIsNo_ &&
                            column.replies() + column.count(Mark::Unknown) < sheet_.rows &&
                            (ticks || (!saysNo_ && !sheet_.isOwn));
        }
    }

    void addQuestion(std::size_t column, const std::string& text) {
        if (facts_.questions().find(text))
            warn(nameOf(column) + " repeats an earlier question; their replies were added up");
        uses_[column].questions.push_back(facts_.addQuestion(text));
        facts_.setTrust(uses_[column].questions.back(), trustOfColumn);
    }

    std::optional<Grade> gradeIn(std::size_t column, std::string_view cell) const {
        const Mark mark = markOf(cell);
        if (mark != Mark::Blank && uses_[column].questions.empty())
            refuse(column, "the column has no heading; put its question in row " +
                               std::to_string(sheet_.header.number()));
        if (mark >= Mark::Number)
            refuse(column, excerpt(cell) + " is not a reply; write yes, probably, sometimes, "
                                           "probably not or no, or leave the cell empty");
        if (mark <= Mark::Yes)
            return static_cast<Grade>(mark);
        if (isReply(mark))
            return mark == Mark::Zero || (mark == Mark::LetterX && xIsNo_) ? Grade::No : Grade::Yes;
        if (mark == Mark::Blank && uses_[column].blankIsNo)
            return Grade::No;
        return std::nullopt;
    }

    void readProfile(std::size_t column, std::string_view cell, ThingProfile& profile) const {
        const std::string text = textOf(cell);
        if (uses_[column].role == Role::Picture) {
            profile.picture = text;
        } else if (uses_[column].role == Role::Familiarity) {
            if (!isOneOf(plainValue(text), " 1 2 3 4 5 ") || !isAsciiDigit(text[0]))
                refuse(column, excerpt(cell) + " is not a number from 1 to 5");
            profile.familiarity = static_cast<std::uint8_t>(text[0] - '0');
        } else {
            for (std::string_view rest = text; !rest.empty();) {
                const std::string_view name = rest.substr(0, rest.find(';'));
                rest.remove_prefix(std::min(name.size() + 1, rest.size()));
                if (!trimmed(name).empty())
                    profile.otherNames.emplace_back(trimmed(name));
            }
        }
    }

    void readCell(std::size_t column, std::string_view cell, std::vector<Fact>& said,
                  ThingProfile& profile) const {
        const Use& use = uses_[column];
        if (use.role == Role::Replies) {
            if (const auto grade = gradeIn(column, cell))
                said.push_back({use.questions.front(), votesFor(*grade)});
        } else if (use.role == Role::Values) {
            if (cell.starts_with('#') && cell.ends_with('!'))
                refuse(column, excerpt(cell) + " is a spreadsheet's error; mend its formula");
            const auto found = sheet_.columns[column].values.find(plainValue(cell));
            for (TextId value = 0; found && value < use.questions.size(); ++value)
                said.push_back(
                    {use.questions[value], votesFor(value == found ? Grade::Yes : Grade::No)});
        } else if (use.role > Role::Names && !cell.empty()) {
            readProfile(column, cell, profile);
        }
    }

    void readRow() {
        const Cells& cells = rows_.cells();
        const auto cellAt = [&](std::size_t column) {
            return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
        };
        const std::string name = textOf(cellAt(sheet_.names));
        if (name.empty())
            refuse(sheet_.names, "the thing has no name; give it one, or remove the row");
        if (facts_.things().find(name))
            warn(excerpt(name) + " has an earlier row too; their replies were added up");
        const TextId thing = facts_.addThing(name);
        std::vector<Fact> said(facts_.about(thing).begin(), facts_.about(thing).end());
        ThingProfile profile = facts_.profile(thing);
        for (std::size_t column = 0; column < uses_.size(); ++column)
            readCell(column, cellAt(column), said, profile);
        if (facts_.size() + said.size() > maxFacts)
            throw FormatError(rows_.line(), "the table holds more than the limit of " +
                                                counted(maxFacts, "fact"));
        if (said.empty() && sheet_.rows > 1)
            warn(excerpt(name) + " has no replies");
        said.shrink_to_fit();
        facts_.setVotes(thing, std::move(said));
        facts_.setProfile(thing, std::move(profile));
    }

    const Sheet& sheet_;
    std::vector<Warning>& warnings_;
    CellRows rows_;
    std::vector<Use> uses_;
    Facts facts_;
    std::string valueHeadings_;
    bool xIsNo_ = false;
    bool saysNo_ = false;
};

void checkShape(const Sheet& sheet) {
    const CellRows& header = sheet.header;
    if (header.cells().empty())
        throw FormatError(1, "this table has no header: the first row must hold the questions. "
                             "Add that row or, for a list of names, read it with --from names");
    if (sheet.rows == 0)
        throw FormatError(header.line(), "the table has a header, but no things beneath it");
    const Column& names = sheet.columns[sheet.names];
    if (!sheet.isOwn && names.values.size() > 0 && allValues(names, endsWithQuestionMark))
        throw FormatError(header.line(), "the questions run down the side; transpose the table, so "
                                         "that each thing has a row and each question a column");
}

} // namespace

Loaded readTable(const Sheet& sheet, DeckInfo info, std::vector<Warning> warnings) {
    checkShape(sheet);
    for (CellRows rows = sheet.top; rows.advance() && rows.line() < sheet.header.line();) {
        const std::string& title = firstFilled(rows.cells());
        warnings.push_back(titleWarning(rows.line(), title));
        if (info.title.empty())
            info.title = typedLine(firstCharacters(title, 255));
    }
    Reader reader(sheet, warnings);
    Facts facts = reader.read();
    const std::string note = "read as a table of " + counted(facts.things().size(), "thing") +
                             " and " + counted(facts.questions().size(), "question") +
                             reader.note();
    const bool isAsWritten = sheet.isOwn && reader.note().empty() && warnings.empty();
    const bool hasEmptyColumn = facts.questions().size() + 4 < sheet.columns.size();
    Tree tree = treeOfTable(facts, warnings);
    // A save would fill in the cells that the tree had to make up.
    const char* unkept = hasEmptyColumn ? "its empty columns" : !warnings.empty() ? "its gaps" : "";
    return {.deck = Deck(std::move(info), std::move(tree), std::move(facts)),
            .format = Format::Table,
            .warnings = std::move(warnings),
            .layout = isAsWritten ? FileLayout::Standard : FileLayout::OtherTable,
            .note = isAsWritten ? "" : note,
            .unkept = unkept};
}

} // namespace twenty::table
