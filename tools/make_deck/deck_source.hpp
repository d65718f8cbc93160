// Makes a deck from outlines of things and their traits. decks/anything/README.md has the format.
#pragma once

#include "knowledge/deck.hpp"
#include "outline.hpp"

namespace twenty {

struct DeckSource {
    SourceFile questions;
    SourceFile rules;
    std::vector<SourceFile> outlines;
};

/// questions.txt, rules.txt and things/*.txt. Throws std::runtime_error if one can't be read.
DeckSource readDeckSource(const std::filesystem::path& folder);

/// The things of every outline, in order. `facts`, which must be empty, is given the questions.
/// Throws std::runtime_error, as `FILE:LINE: cause`, for a bad line, a name that is used twice or
/// two things that are alike.
std::vector<OutlinedThing> thingsOf(const DeckSource& source, Facts& facts);

/// A deck with a fact for every thing and question, and a shallow tree. Throws as `thingsOf` does.
Deck deckFromSource(DeckInfo info, const DeckSource& source);

} // namespace twenty
