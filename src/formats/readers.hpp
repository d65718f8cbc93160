// What the rows of format_table.cpp are made of. A recogniser goes by what a file is, and only a
// reader says what is wrong with it, by throwing FormatError.
#pragma once

#include "formats/table/sheet.hpp"
#include "formats/text/decoding.hpp"

namespace twenty {

/// A file that is being read. It isn't blank. A reader may take its text for the tree's buffer.
struct Source : Decoded {
    /// `readOptions` must outlive it.
    Source(Decoded decoded, const ReadOptions& readOptions);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    /// What its first rows make as a sheet.
    const table::Sheet& sheet();

    /// With the title that its name gives.
    DeckInfo infoFor(Format format) const;

    const ReadOptions& options;
    std::vector<std::string_view> sample; ///< Its first lines that aren't blank.
    std::string unkept;                   ///< For Loaded.

private:
    std::optional<table::Sheet> sheet_;
};

// Q:/A:, its two-line dialect, and I:/L:.
bool startsMarked(const Source& file, Format format);
Loaded readMarkedLines(Source& file, Format format);
Written writeMarkedLines(const Tree& tree, Format format);
bool isMostlyMarked(Source& file);
Loaded readLooselyMarked(Source& file);

bool isBare(Source& file);
bool isWholeBareTree(std::string_view text);
Loaded readBare(Source& file);
Written writeBare(const Deck& deck, First first);

bool isNames(Source& file);
/// Whether `readNames` takes each line for a name, with no title and no columns.
bool isPlainList(Source& file);
Loaded readNames(Source& file);
Written writeNames(const Deck& deck, First);

/// Each reads the game's own layout and other programs'.
bool isXml(Source& file);
Loaded readXml(Source& file);
Written writeXml(const Deck& deck, First);
bool isJson(Source& file);
Loaded readJson(Source& file);
Written writeJson(const Deck& deck, First);

inline Loaded readTable(Source& file) {
    return table::deckOf(file.sheet(), file);
}
Written writeTable(const Deck& deck, First);

Written writeDot(const Deck& deck, First);
Written writeKeyPage(const Deck& deck, First);

// Other programs' layouts, as docs/formats.md lists them.
bool isBrackets(Source& file);
Loaded readBrackets(Source& file);
bool hasEmptyBranches(Source& file);
Loaded readEmptyBranches(Source& file);
bool hasPaths(Source& file);
Loaded readPaths(Source& file);
bool hasOtherMarkers(Source& file);
Loaded readOtherMarkers(Source& file);
bool isGuessLines(Source& file);
Loaded readGuessLines(Source& file);

// Trees that are not in preorder. They are only refused, by their order's name.
bool isByLevels(Source& file);
Loaded refuseLevels(Source& file);
bool hasAnswerFirst(Source& file);
Loaded refuseAnswerFirst(Source& file);

/// Whether its lines are no texts, but keys and fillers too, as in a layout that isn't read.
bool hasKeyLines(const Source& file);

/// Whether `line` ends in a question mark that no guard follows.
bool isQuestionLine(std::string_view line);

/// Release 1.0 wrote a zero-width space before a line of a bare file or a name list that looked
/// like something else, and after a name's final `?`.
inline constexpr std::string_view lineGuard = "\u200B";
bool isGuarded(std::string_view line);

} // namespace twenty
