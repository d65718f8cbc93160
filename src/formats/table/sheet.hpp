// Finds the rows and columns in a text, for tables of things and tables of names alike.
#pragma once

#include "formats/table/marks.hpp"
#include "formats/text/cells.hpp"

namespace twenty {
struct Source;
}

namespace twenty::table {

/// How the game's own tables begin.
inline constexpr std::string_view ownHeadings = "thing,also called,picture,familiarity";

inline constexpr std::size_t maxCells = 50'000'000;
inline constexpr std::size_t mostWarnings = 100;

enum class Kind : std::uint8_t {
    None,
    Values,  ///< Things under a header, with no column of replies.
    Names,   ///< People's names, perhaps with their counts.
    Replies, ///< Things with a column of replies or ticks. The header may be missing.
};

/// Its text and options must outlive it.
struct Sheet {
    const ReadOptions* options;
    CellRows top;  ///< Stands before the first row of the text,
    CellRows body; ///< and this on the header, or else on the last row above the things.
    bool hasHeader = false;
    bool isOwn = false; ///< It starts with the game's own headings.
    Kind kind = Kind::None;
    std::size_t width = 0; ///< The number of cells that a row may have.
    std::vector<Column> columns = {};
    std::size_t rows = 0;      ///< In the body, without those that are `isAside`.
    std::size_t splitRows = 0; ///< Those of them that have a separator.
    std::size_t things = 0;    ///< The column of the things or the names.
    bool isInDoubt = false;    ///< Another column may as well be that.

    bool isMostlySplit() const { return splitRows > 0 && 2 * splitRows >= rows; }

    /// Whether a row of the body is no thing: a note, the totals, or the header again.
    bool isAside(const CellRows& row) const;

    /// Counts the whole body, where until now the columns held only its first rows. Throws
    /// FormatError past the limits on a table's size.
    void surveyAll();
};

/// By the first rows of a decoded text. Nothing throws.
Sheet findSheet(std::string_view text, const ReadOptions& options);

/// The same for a text whose separator is known, and whose first row is its header.
Sheet sheetWithHeader(std::string_view text, char separator, const ReadOptions& options);

bool hasOwnHeadings(std::string_view line);

/// Warns of each row above the header or the things. Returns the first one's text, if any.
std::string skipTitles(const Sheet& sheet, std::vector<Warning>& warnings);

/// Whether `row` is aside, with a warning unless it is the header again.
bool skipsAside(const Sheet& sheet, const CellRows& row, std::vector<Warning>& warnings);

/// Sets `things`, `isInDoubt` and `kind`. Returns how many columns of replies show that kind.
std::size_t classify(Sheet& sheet);
bool couldBeThings(const Column& column);

/// Whether it holds ids, times or the numbers of the rows.
bool labelsRows(const Column& column);

/// Each throws FormatError, which names a bad row. Names come once each, the highest count first.
Loaded deckOf(Sheet sheet, Source& file);
std::vector<std::string> namesIn(const Sheet& sheet, std::vector<Warning>& warnings);

/// A shallow tree with each thing of `facts` once. Those that no fact tells apart are asked for by
/// name, and `facts` lists those questions too. Warnings name them, and any blank that counted as
/// no.
Tree treeOfTable(Facts& facts, std::vector<Warning>& warnings);

/// Whether `thing` came from an author's row. Its path is then no answer to a question that has
/// `trust`: where the row has none, the path is a guess.
bool isGraded(const Facts& facts, TextId thing);

/// Throws FormatError, naming `line` unless that is 0, if a table of this size is past a limit.
void checkSize(std::size_t things, std::size_t columns, std::size_t line);

/// Appends `text` as one cell that a spreadsheet keeps as text.
void appendCell(std::string& csv, std::string_view text);

} // namespace twenty::table
