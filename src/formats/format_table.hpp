// The one ordered table of formats. The first row that recognises a file reads it, and if that
// row refuses the file no other is tried.
#pragma once

#include <span>

#include "formats/formats.hpp"
#include "knowledge/deck_kind.hpp"

namespace twenty {

struct Source;

enum class Holds : std::uint8_t {
    Tree,
    Names,
    Grades,  ///< Of things on questions, with the things' profiles.
    Picture, ///< Of a tree or of names.
    Everything,
};

/// A row with no `write` is another program's layout, or a way to go wrong that has its own words.
struct FormatRow {
    bool (*recognises)(Source&) = nullptr;
    Loaded (*read)(Source&) =
        nullptr; ///< Needs a file that is recognised, unless there is a `write`.
    Written (*write)(const Deck&, First) = nullptr; ///< Needs a deck that it `holds`.
    Format format = Format::Qa;
    std::string_view name = {};
    std::string_view extension = ".txt";
    /// A browser adds ".txt" to a name that doesn't suit the type "text/plain".
    std::string_view mediaType = "text/plain;charset=utf-8";
    Holds holds = Holds::Tree;
};

std::span<const FormatRow> formatTable();

/// The row that writes `format`.
const FormatRow& rowOf(Format format);

/// The first row that recognises `file`, or null.
const FormatRow* rowFor(Source& file);

/// Whether a deck of names, or else a deck of things, can be written in `format`.
bool canHold(Format format, const DeckKind& kind);

/// A sentence on what `deck` loses in a file which `holds` so much. Empty if it loses nothing.
std::string leftBehind(const Deck& deck, Holds holds);

} // namespace twenty
