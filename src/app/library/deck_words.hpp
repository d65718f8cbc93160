// How the list of decks puts a deck's size and age into words.
#pragma once

#include <cstdint>
#include <string>

#include "app/library/values.hpp"

namespace twenty {

/// "9,942 answers" or "2,000 names".
std::string sizeInWords(const DeckSummary& deck);

/// "Added just now", "Changed 3 hours ago". `now` is in milliseconds since 1970.
std::string ageInWords(const DeckSummary& deck, std::uint64_t now);

} // namespace twenty
