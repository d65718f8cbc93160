// Reads and writes every format. Nothing here opens a file.
//
//     Loaded loaded = readDeck(bytes, {.fileName = "animals.txt"});
//     std::string xml = writeDeck(loaded.deck, Format::Xml).bytes;
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/format_error.hpp"
#include "knowledge/deck.hpp"

namespace twenty {

struct ReadOptions {
    std::string fileName = {};       ///< Gives the title, and a bare file's order. May be a path.
    std::optional<Format> from = {}; ///< Told by the content if not given.
    std::optional<First> first = {}; ///< For a file that doesn't say which branch is yes.
    std::string encoding = {};       ///< If it isn't UTF-8. Detected if not given.
    std::string things = {};         ///< The heading or letter of a table's column of things.
    std::vector<std::string> yesMarks = {}; ///< Cells of a table that mean yes,
    std::vector<std::string> noMarks = {};  ///< and no.
};

struct Warning {
    std::size_t line = 0; ///< 0 where it is about no one line.
    std::string text;
};

/// How a file is laid out: as one of the formats is written, or in a way of another program's.
enum class FileLayout : std::uint8_t {
    Standard,
    OtherXml,
    OtherJson,
    OtherMarkers,
    LoneMarkers,
    MarkedQuestions,
    Paths,
    Guesses,
    OtherTable,
    Brackets,
    EmptyBranches,
};

struct Loaded {
    Deck deck;
    Format format; ///< Of the file. For a `.deck`, `deck.info()` has the one it first came in.
    std::vector<Warning> warnings = {};

    /// Only Standard can be written. For any other, `format` is the nearest that can.
    FileLayout layout = FileLayout::Standard;
    std::string note = {}; ///< How a file of another layout was understood, with an example.

    /// What the file holds that the deck doesn't, such as "its title". Empty if writing the deck in
    /// `format` would lose nothing.
    std::string unkept = {};

    std::string encoding = {};             ///< Empty for UTF-8.
    std::vector<TableColumn> columns = {}; ///< Of a table of things.

    /// Whether the file is in an encoding that isn't Unicode, so that its letters may be wrong.
    bool isInCodePage() const {
        return !encoding.empty() && !encoding.starts_with("UTF") && !encoding.starts_with("utf");
    }
};

/// Reads a whole file, in any encoding. Move `bytes` in: the tree may keep them as its buffer.
/// Throws FormatError, or one of its kinds in format_error.hpp.
Loaded readDeck(std::string bytes, const ReadOptions& options = {});

struct Written {
    std::string bytes;              ///< UTF-8 with LF line ends.
    std::vector<std::string> notes; ///< What the format changed or left behind, facts included.
};

/// A bare file takes its order from `first`, else from the deck. Throws FormatError if the format
/// can't hold this kind of deck, or if the file would be too large to read.
Written writeDeck(const Deck& deck, Format format, std::optional<First> first = {});

/// "qa", "two-line", "il", "bare", "xml", "deck", "names", "json", "table", "dot" or "key".
std::string_view formatName(Format format);
std::optional<Format> formatNamed(std::string_view name);

/// "standard", or as docs/formats.md lists it, such as "other-xml".
std::string_view layoutName(FileLayout layout);

/// The format that a file of this name should be written in: by its extension, Bare for
/// knowledge.txt, and Qa for any other.
Format formatForFileName(std::string_view fileName);

/// The order that a bare file of this name is read in: no first for knowledge.txt, and no other.
std::optional<First> orderForFileName(std::string_view fileName);

/// Whether a file of this name that holds one line is a tree of one answer, and not one name.
bool isTreeFileName(std::string_view fileName);

/// "classic", "knowledge" or "animals".
std::string_view styleName(Style style);
std::optional<Style> styleNamed(std::string_view name);

} // namespace twenty
