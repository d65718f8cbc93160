// The decks that come with the site.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "app/library/values.hpp"

namespace twenty {

struct ShippedDeck {
    Shipped deck;
    std::string_view origin; ///< Marks the player's copy in storage, so it must never change.
    std::string_view file;
    std::string_view title;
};

/// In the order of the enum.
inline constexpr std::array<ShippedDeck, 6> shippedDecks = {{
    {Shipped::Anything, "anything", "anything.deck", "Anything"},
    {Shipped::Classic, "classic", "myquestions.txt", "Classic"},
    {Shipped::Knowledge, "knowledge", "knowledge.txt", "Knowledge base"},
    {Shipped::NQuestions, "n-questions", "n-questions.txt", "N-Questions"},
    {Shipped::Animals, "animals", "animals.xml", "Animals"},
    {Shipped::Names, "names", "names.txt", "Rumpelstiltskin"},
}};

inline std::optional<Shipped> shippedFrom(std::string_view origin) {
    for (const ShippedDeck& shipped : shippedDecks)
        if (shipped.origin == origin)
            return shipped.deck;
    return std::nullopt;
}

} // namespace twenty
