// The promise that every writer makes, for the property tests and the fuzzer.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "formats/foreign.hpp"
#include "formats/formats.hpp"
#include "knowledge/grade.hpp"
#include "language/text.hpp"

namespace twenty {

inline constexpr std::array treeFormats{Format::Qa,  Format::TwoLine, Format::Il,  Format::Bare,
                                        Format::Xml, Format::Deck,    Format::Json};

inline std::string shapeOf(const Tree& tree) {
    std::string shape;
    forEachNode(tree, [&](NodeId id, const Path&) { shape += tree.isQuestion(id) ? 'Q' : 'A'; });
    return shape;
}

inline bool mayBeMisread(const Written& written) {
    return std::ranges::any_of(written.notes, [](const std::string& note) {
        return note.find("may be misread") != std::string::npos;
    });
}

/// Empty if `deck`, once written, is known for `format` by its content and reads back the same.
/// Its texts may differ exactly if a note says so. Where a note warns that it may be misread, a
/// bare file is read as that, and no more is promised of a name list.
inline std::string roundTripFault(const Deck& deck, Format format) {
    const Written written = writeDeck(deck, format);
    ReadOptions options;
    if (mayBeMisread(written)) {
        if (format == Format::Names || !foreignKind(written.bytes).empty())
            return "";
        options.from = format;
    }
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

/// Empty if `deck`, a deck of things, comes back from a table with each of them once in its tree,
/// and with the grades of its facts. A text that had to be changed to fit is not looked for.
inline std::string tableFault(const Deck& deck) {
    const Written written = writeDeck(deck, Format::Table);
    const Loaded back = readDeck(written.bytes);
    if (back.format != Format::Table)
        return "it was read as " + std::string(formatName(back.format));
    const auto thingsOf = [](const Tree& tree) {
        TextTable things;
        forEachNode(tree, [&](NodeId id, const Path&) {
            if (!tree.isQuestion(id))
                things.add(tree.text(id));
        });
        return things;
    };
    const auto fits = [](const std::string& text) {
        return !text.empty() && typedLine(text) == text && text.size() < 9'000;
    };
    const TextTable before = thingsOf(deck.tree());
    const TextTable after = thingsOf(back.deck.tree());
    if (after.size() > before.size() || back.deck.tree().size() != 2 * after.size() - 1)
        return "it has things that are new, or in several places";
    const Facts& facts = deck.facts();
    for (TextId thing = 0; thing < before.size(); ++thing) {
        const std::string& name = before.text(thing);
        if (fits(name) && !after.find(name))
            return "it lost " + name;
        // Texts that became one have their replies added up, with a warning.
        const bool wereAddedUp = std::ranges::any_of(back.warnings, [](const Warning& warning) {
            return warning.text.ends_with("added up");
        });
        const auto known = facts.things().find(name);
        if (!known || !fits(name) || wereAddedUp)
            continue;
        for (const auto& [id, votes] : facts.about(*known))
            if (const std::string& question = facts.questions().text(id);
                fits(question) &&
                gradeOf(back.deck.facts().votes(name, question)) != gradeOf(votes))
                return "it changed a grade of " + name;
    }
    return "";
}

} // namespace twenty
