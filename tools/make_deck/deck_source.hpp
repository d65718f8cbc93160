// Makes a deck from an outline of things and their traits. decks/anything/README.md has the format.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "knowledge/deck.hpp"

namespace twenty {

struct SourceFile {
    std::string name;
    std::string text;
};

/// A deck with a fact for every thing and question, and a shallow tree. Throws std::runtime_error,
/// as `FILE:LINE: cause`, for a bad line, and std::invalid_argument for things that are all alike.
Deck deckFromSource(std::string title, const SourceFile& questions,
                    const std::vector<SourceFile>& outlines);

/// The same, from questions.txt and the other .txt files of `folder`.
Deck deckFromFolder(std::string title, const std::filesystem::path& folder);

} // namespace twenty
