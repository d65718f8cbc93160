// The decks that come with the program, and the trees that two of the games start from.
#pragma once

#include <optional>
#include <string>

#include "knowledge/deck.hpp"

namespace twenty {

/// Found from where the program is, so an installation can be moved. Empty if there is none.
std::string shippedDecksFolder();

/// The path of the shipped deck called `name`, if there is one.
std::optional<std::string> shippedDeck(const std::string& name);

/// What a missing knowledge.txt or XML file starts as. Nothing for any other name.
std::optional<Deck> startingDeck(const std::string& path);

} // namespace twenty
