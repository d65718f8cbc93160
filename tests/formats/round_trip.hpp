// The promise that every writer makes, for the property tests and the fuzzer.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "formats/formats.hpp"

namespace twenty {

inline constexpr std::array treeFormats{Format::Qa,  Format::TwoLine, Format::Il,  Format::Bare,
                                        Format::Xml, Format::Deck,    Format::Json};

inline std::string shapeOf(const Tree& tree) {
    std::string shape;
    forEachNode(tree, [&](NodeId id, const Path&) { shape += tree.isQuestion(id) ? 'Q' : 'A'; });
    return shape;
}

/// Empty if `deck`, once written, is known for `format` by its content and reads back the same.
/// Its texts may differ exactly if a note says so.
inline std::string roundTripFault(const Deck& deck, Format format) {
    const Written written = writeDeck(deck, format);
    ReadOptions options;
    if (format == Format::Bare)
        options.first = deck.info().first;
    const Loaded back = readDeck(written.bytes, options);
    if (back.format != format)
        return "it was read as " + std::string(formatName(back.format));
    if (shapeOf(back.deck.tree()) != shapeOf(deck.tree()))
        return "its shape changed";
    const bool isSame = format == Format::Deck
                            ? back.deck == deck
                            : back.deck.tree() == deck.tree() && back.deck.names() == deck.names();
    const bool saysChanged = std::ranges::any_of(written.notes, [](const std::string& note) {
        return note.find(" changed: ") != std::string::npos;
    });
    if (isSame == saysChanged)
        return isSame ? "a note tells of a change that wasn't made" : "it changed with no note";
    return "";
}

} // namespace twenty
