// Makes a deck of a sheet of things.
#include <algorithm>
#include <utility>

#include "formats/native/vote_lines.hpp"
#include "formats/readers.hpp"
#include "formats/table/column_uses.hpp"
#include "formats/text/words.hpp"
#include "knowledge/grade.hpp"
#include "knowledge/limits.hpp"
#include "language/text.hpp"

namespace twenty::table {
namespace {

using Use = TableColumn::Use;

// A table doesn't say how alike people answer, so its author is believed nearly in full.
constexpr std::uint8_t trustOfColumn = 4;

// Takes off the apostrophe that keeps a spreadsheet from reading a formula.
std::string textOf(std::string_view cell) {
    if (cell.starts_with('\'') && cell.find_first_of("=+-@'", 1) == 1)
        cell.remove_prefix(1);
    return typedLine(cell);
}

class Reader {
public:
    Reader(const Sheet& sheet, const std::vector<TableColumn>& columns,
           std::vector<Warning>& warnings)
        : sheet_(sheet), columns_(columns), warnings_(warnings), rows_(sheet.body),
          meanings_(sheet, columns), questions_(columns.size()) {}

    Facts read() {
        checkRow();
        std::uint64_t facts = 0;
        for (std::size_t at = 0; at < columns_.size(); ++at) {
            plan(at);
            facts += std::uint64_t{questions_[at].size()} *
                     (meanings_.blankIsNo[at] ? sheet_.rows : sheet_.columns[at].filled());
        }
        if (facts > maxFacts)
            throw FormatError(0, filledIn("the table holds more than the limit of $1; split it up",
                                          {counted(maxFacts, "fact")}));
        while (rows_.advance()) {
            checkRow();
            if (!skipsAside(sheet_, rows_, warnings_))
                readRow();
        }
        return std::move(facts_);
    }

    // How the cells were understood, where that may not be plain.
    std::string note() const {
        std::string note;
        if (std::ranges::count(meanings_.blankIsNo, true) > 0)
            note += "; a blank among ticks means no";
        if (meanings_.cross == false)
            note += "; a cross means no";
        if (!valueHeadings_.empty())
            note +=
                filledIn("; each value of $1 became a question", {shortened(valueHeadings_, 200)});
        if (spareRows_ > 0)
            note += filledIn("; passed over $1 with no name", {counted(spareRows_, "row")});
        return note;
    }

private:
    std::string nameOf(std::size_t at) const {
        const TableColumn& column = columns_[at];
        return column.place + (column.heading.empty() ? "" : " (" + excerpt(column.heading) + ")");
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
            refuse(std::min(cells.size(), columns_.size()) - 1,
                   "a quotation mark is never closed; close it or remove it");
        for (std::size_t column = 0; column < std::min(cells.size(), columns_.size()); ++column)
            if (cells[column].size() > maxLineCharacters &&
                characterCount(textOf(cells[column])) > maxLineCharacters)
                refuse(column, "the cell is longer than the limit of " +
                                   counted(maxLineCharacters, "character") + "; shorten it");
    }

    void plan(std::size_t at) {
        const Column& column = sheet_.columns[at];
        const std::string heading = textOf(column.heading);
        const Use use = columns_[at].use;
        if (use == Use::LeftOut) {
            warn(filledIn(heading.empty()
                              ? "$1 was left out, since it has no heading"
                              : "$1 was left out, since it holds neither replies nor a few values",
                          {nameOf(at)}));
        } else if (use == Use::Values) {
            for (TextId value = 0; value < column.values.size(); ++value)
                addQuestion(at, questionFor(heading, textOf(column.values.text(value))));
            valueHeadings_ += (valueHeadings_.empty() ? "" : ", ") + excerpt(heading);
        } else if (use == Use::Replies && !heading.empty()) {
            addQuestion(at, sheet_.isOwn ? heading : questionFor(heading));
        }
    }

    void addQuestion(std::size_t column, const std::string& text) {
        if (facts_.questions().find(text))
            warn(nameOf(column) + " repeats an earlier question; their replies were added up");
        questions_[column].push_back(facts_.addQuestion(text));
        facts_.setTrust(questions_[column].back(), trustOfColumn);
    }

    std::string_view cellAt(std::size_t column) const {
        return column < rows_.cells().size() ? rows_.cells()[column] : std::string_view();
    }

    std::optional<Grade> gradeAt(std::size_t column) const {
        const std::string_view cell = cellAt(column);
        const Mark mark = sheet_.columns[column].read(cell, *sheet_.options).mark;
        if (mark != Mark::Blank && questions_[column].empty())
            refuse(column, "the column has no heading; put its question in row " +
                               std::to_string(sheet_.body.number()));
        if (mark >= Mark::Number)
            refuse(column, excerpt(cell) + " is not a reply; write yes, probably, sometimes, "
                                           "probably not or no, or leave the cell empty");
        if (mark <= Mark::Yes)
            return static_cast<Grade>(mark);
        if (mark <= Mark::Tick)
            return mark == Mark::Zero   ? Grade::No
                   : mark == Mark::Half ? Grade::Sometimes
                                        : Grade::Yes;
        if (!isReply(mark))
            return mark == Mark::Blank && meanings_.blankIsNo[column] ? std::optional(Grade::No)
                                                                      : std::nullopt;
        if (const auto yes = mark == Mark::Cross ? meanings_.cross : meanings_.ring)
            return *yes ? Grade::Yes : Grade::No;
        throw MarkUnknown(rows_.line(),
                          filledIn("it isn't clear whether $1 means yes or no", {excerpt(cell)}),
                          {std::string(cell), facts_.questions().text(questions_[column][0]),
                           textOf(cellAt(sheet_.things))});
    }

    void readProfile(std::size_t column, std::string_view cell, ThingProfile& profile) const {
        const std::string text = textOf(cell);
        if (columns_[column].use == Use::Picture) {
            profile.picture = text;
        } else if (columns_[column].use == Use::Familiarity) {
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

    void readCell(std::size_t column, std::vector<Fact>& said, ThingProfile& profile) const {
        const std::string_view cell = cellAt(column);
        const std::vector<TextId>& questions = questions_[column];
        const Use use = columns_[column].use;
        if (use == Use::Replies) {
            if (const auto grade = gradeAt(column))
                said.push_back({questions.front(), votesFor(*grade)});
        } else if (use == Use::Values) {
            if (cell.starts_with('#') && cell.ends_with('!'))
                refuse(column, excerpt(cell) + " is a spreadsheet's error; mend its formula");
            const auto found = sheet_.columns[column].read(cell, *sheet_.options).value;
            for (TextId value = 0; found && value < questions.size(); ++value)
                said.push_back(
                    {questions[value], votesFor(value == found ? Grade::Yes : Grade::No)});
        } else if (use > Use::Things && !cell.empty()) {
            readProfile(column, cell, profile);
        }
    }

    // A spreadsheet saves the unticked boxes of rows that nobody has used.
    bool isSpareRow() const {
        for (std::size_t at = 0; at < columns_.size(); ++at) {
            const Mark mark = sheet_.columns[at].read(cellAt(at), *sheet_.options).mark;
            if (columns_[at].use > Use::Things && mark != Mark::No && mark != Mark::Zero &&
                mark != Mark::Blank)
                return false;
        }
        return true;
    }

    void readRow() {
        const std::string name = textOf(cellAt(sheet_.things));
        if (name.empty() && !isSpareRow())
            refuse(sheet_.things, "the thing has no name; give it one, or remove the row");
        if (name.empty() && ++spareRows_ > 0)
            return;
        if (facts_.things().find(name))
            warn(excerpt(name) + " has an earlier row too; their replies were added up");
        const TextId thing = facts_.addThing(name);
        std::vector<Fact> said(facts_.about(thing).begin(), facts_.about(thing).end());
        ThingProfile profile = facts_.profile(thing);
        for (std::size_t column = 0; column < columns_.size(); ++column)
            readCell(column, said, profile);
        if (said.empty() && sheet_.rows > 1)
            warn(excerpt(name) + " has no replies");
        said.shrink_to_fit();
        facts_.setVotes(thing, std::move(said));
        facts_.setProfile(thing, std::move(profile));
    }

    const Sheet& sheet_;
    const std::vector<TableColumn>& columns_;
    std::vector<Warning>& warnings_;
    CellRows rows_;
    Meanings meanings_;
    std::vector<std::vector<TextId>> questions_; // By column: one, or one for each value.
    Facts facts_;
    std::string valueHeadings_;
    std::size_t spareRows_ = 0;
};

} // namespace

Loaded deckOf(Sheet sheet, Source& file) {
    if (!sheet.hasHeader)
        throw NotRecognised(1, "this table has no header: the first row must hold the questions");
    sheet.surveyAll();
    std::vector<TableColumn> columns = chooseUses(sheet);
    DeckInfo info = file.infoFor(Format::Table);
    const std::string title = skipTitles(sheet, file.warnings);
    info.title = info.title.empty() ? typedLine(firstCharacters(title, 255)) : info.title;
    Reader reader(sheet, columns, file.warnings);
    Facts facts = reader.read();
    if (facts.things().size() == 0)
        throw FormatError(sheet.body.line(), "the table has a header, but no things beneath it");
    if (facts.questions().size() == 0 && !sheet.isOwn)
        throw FormatError(sheet.body.line(), "no column of this table holds replies or a few "
                                             "values; add a question, with yes or no beneath it");
    std::string note = filledIn(sheet.things > 0 ? "read as a table of $1, in $3, and $2$4"
                                                 : "read as a table of $1 and $2$4",
                                {counted(facts.things().size(), "thing"),
                                 counted(facts.questions().size(), "question"),
                                 columns[sheet.things].place, reader.note()});
    const bool isAsWritten = sheet.isOwn && reader.note().empty() && file.warnings.empty();
    file.unkept = facts.questions().size() + 4 < columns.size() ? "its empty columns" : "";
    Tree tree = treeOfTable(facts, file.warnings);
    return {.deck = Deck(std::move(info), std::move(tree), std::move(facts)),
            .format = Format::Table,
            .layout = isAsWritten ? FileLayout::Standard : FileLayout::OtherTable,
            .note = isAsWritten ? "" : std::move(note),
            .columns = std::move(columns)};
}

} // namespace twenty::table
