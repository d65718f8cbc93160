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
    bool canAskOrder = false; ///< A bare tree.txt then throws OrderUnknown, in place of a warning.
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
};

struct Loaded {
    Deck deck;
    Format format; ///< Of the file. For a `.deck`, `deck.info()` has the one it first came in.
    std::vector<Warning> warnings;

    /// Only Standard can be written. For any other, `format` is the nearest that can.
    FileLayout layout = FileLayout::Standard;
    std::string note = {}; ///< How a file of another layout was understood, with an example.

    /// What the file holds that the deck doesn't, such as "its title". Empty if writing the deck in
    /// `format` would lose nothing.
    std::string unkept = {};
};

/// Reads a whole file, in any encoding. Move `bytes` in: the tree may keep them as its buffer.
/// Throws FormatError, or its kinds OrderUnknown and NewerVersion.
Loaded readDeck(std::string bytes, const ReadOptions& options = {});

struct Written {
    std::string bytes;              ///< UTF-8 with LF line ends.
    std::vector<std::string> notes; ///< What the format changed or left behind, facts included.
};

/// A bare file takes its order from `first`, else from the deck. Throws FormatError if names are
/// to go in a tree format or a table, or a tree in a name list, or if the file would be too large
/// to read.
Written writeDeck(const Deck& deck, Format format, std::optional<First> first = {});

/// "qa", "two-line", "il", "bare", "xml", "deck", "names", "json", "table", "dot" or "key".
std::string_view formatName(Format format);
std::optional<Format> formatNamed(std::string_view name);

/// "standard", "other-xml", "other-json", "other-markers", "lone-markers", "marked-questions",
/// "paths", "guesses" or "other-table".
std::string_view layoutName(FileLayout layout);

/// The format that a file of this name should be written in: by its extension, Bare for
/// knowledge.txt, and Qa for any other.
Format formatForFileName(std::string_view fileName);

/// The order that a bare file of this name is read in: no first for knowledge.txt and tree.txt.
/// For tree.txt that is a guess, and reading it warns.
std::optional<First> orderForFileName(std::string_view fileName);

/// "classic", "knowledge" or "animals".
std::string_view styleName(Style style);
std::optional<Style> styleNamed(std::string_view name);

} // namespace twenty
