// A named tree with its facts, or a named list of names: what gets stored.
//
//     Deck deck({.title = "Pets"}, Tree("cat"));
//     Edit undo = deck.apply({{lesson(placeAt(deck.tree(), {}), "dog", "Does it bark?", true)}});
#pragma once

#include <cstdint>
#include <string>

#include "knowledge/edit.hpp"
#include "knowledge/name_tree.hpp"
#include "knowledge/past.hpp"

namespace twenty {

/// The wording that a tree is played in.
enum class Style : std::uint8_t { Classic, Knowledge, Animals };

/// Dot and Key are written and never read.
enum class Format : std::uint8_t { Qa, TwoLine, Il, Bare, Xml, Deck, Names, Json, Table, Dot, Key };

/// Which branch a bare file lists first.
enum class First : std::uint8_t { No, Yes };

struct DeckInfo {
    std::string title = {};
    Style style = Style::Classic;
    Format format = Format::Qa; ///< The format that it came in.
    First first = First::No;    ///< Its order, if that format was Bare.
    std::int32_t edition = 0;   ///< Of the shipped deck that it grew from. 0 if it names none.

    bool operator==(const DeckInfo&) const = default;
};

class Deck {
public:
    explicit Deck(DeckInfo info = {}, Tree tree = Tree(), Facts facts = {}, Past past = Past());
    Deck(DeckInfo info, NameTree names);

    const DeckInfo& info() const { return info_; }
    void setInfo(DeckInfo info);

    /// A deck of names uses only `names()`, and any other only `tree()` and `facts()`.
    bool holdsNames() const { return holdsNames_; }
    const Tree& tree() const { return tree_; }
    const Facts& facts() const { return facts_; }
    const NameTree& names() const { return names_; }

    /// The latest edits to its tree and facts. Two decks may be equal though their pasts differ.
    const Past& past() const { return past_; }

    /// Applies the steps that fit, and returns the edit that undoes them: empty if none did.
    /// Throws std::length_error, having changed nothing, if the deck would pass maxNodes.
    Edit apply(const Edit& edit);

    /// Keys for caches. No two different states of any decks in one run share a revision, and
    /// none with different trees or names share a shape revision.
    std::uint64_t revision() const { return revision_; }
    std::uint64_t shapeRevision() const { return shapeRevision_; }

    bool operator==(const Deck& other) const;

private:
    DeckInfo info_;
    Tree tree_;
    Facts facts_;
    Past past_;
    NameTree names_;
    bool holdsNames_;
    std::uint64_t revision_;
    std::uint64_t shapeRevision_;
};

} // namespace twenty
