// One line of the list of decks, and its size and age in words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/decks/shipped.hpp"
#include "app/storage/records.hpp"
#include "knowledge/deck_kind.hpp"

namespace twenty {

struct DeckSummary {
    std::string id; ///< Empty for a shipped deck that the player has no copy of yet.
    std::string title;
    std::optional<Shipped> shipped = {};
    const DeckKind* kind = &deckOfThings;
    Format format = Format::Qa; ///< The one that it came in.
    std::uint64_t size = 0;     ///< Nodes, or names.
    std::uint64_t changed = 0;  ///< Milliseconds since 1970.
    bool edited = false;        ///< Whether it has changed since it was added.
    Condition condition = Condition::Sound;
    bool resets = false;       ///< It is a shipped deck's only copy, so removing it resets it.
    std::uint64_t deleted = 0; ///< When, for a deck that was recently deleted.
    std::size_t handedIn = 0;  ///< How many hand-ins wait for it. Only the Decks tab fills it in.
};

/// "9,942 answers" or "2,000 names".
std::string sizeInWords(const DeckSummary& deck);

/// "Added just now", "Changed 3 hours ago". `now` is in milliseconds since 1970.
std::string ageInWords(const DeckSummary& deck, std::uint64_t now);

/// "Deleted 3 days ago", of a deck that was recently deleted.
std::string deletionInWords(const DeckSummary& deck, std::uint64_t now);

} // namespace twenty
