// Makes a deck from outlines of things and their traits. decks/anything/README.md has the format.
#pragma once

#include "knowledge/deck.hpp"
#include "knowledge/descriptions.hpp"
#include "outline.hpp"

namespace twenty {

struct DeckSource {
    std::vector<SourceFile> questions;
    SourceFile rules;
    std::vector<SourceFile> outlines;
    SourceFile sorting = {};
};

/// questions/*.txt, rules.txt, things/*.txt and sorting.txt. Throws
/// std::runtime_error if one can't be read.
DeckSource readDeckSource(const std::filesystem::path& folder);

/// A source, read and checked. Its items point into its vocabulary, so it stays where it is made.
struct CheckedSource {
    explicit CheckedSource(const DeckSource& source);
    CheckedSource(const CheckedSource&) = delete;

    Faults faults;
    DeckVocabulary vocabulary;
    std::vector<OutlineItem> items;
    SortingRanks sortingRanks;
};

/// A deck with a fact for every thing and question, and a shallow tree. Raises the source's faults.
Deck deckFromSource(DeckInfo info, const CheckedSource& source);

} // namespace twenty
