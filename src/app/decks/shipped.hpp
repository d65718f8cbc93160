// The decks that come with the site.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace twenty {

enum class Shipped : std::uint8_t { Anything, Classic, Knowledge, NQuestions, Animals, Names };

struct ShippedDeck {
    Shipped deck;
    std::string_view origin; ///< Marks the player's copy in storage, so it must never change.
    std::string_view file;
    std::string_view title;
    std::string_view howItPlays;
};

/// In the order of the enum.
inline constexpr std::array<ShippedDeck, 6> shippedDecks = {{
    {Shipped::Anything, "anything", "anything.deck", "Anything",
     "Think of anything. I forgive a slip."},
    {Shipped::Classic, "classic", "myquestions.txt", "Twenty Questions",
     "Just yes or no. I know little, so I'm easy to beat and teach."},
    {Shipped::Knowledge, "knowledge", "knowledge.txt", "Knowledge base",
     "Everyday things, and the quickest to teach."},
    {Shipped::NQuestions, "n-questions", "n-questions.txt", "N-Questions",
     "Think of a number or a shape."},
    {Shipped::Animals, "animals", "animals.xml", "Animals", "Think of an animal, wild or tame."},
    {Shipped::Names, "names", "names.txt", "Rumpelstiltskin",
     "Think of a first name. I find it by the alphabet."},
}};

inline const ShippedDeck& shippedDeck(Shipped deck) {
    return shippedDecks.at(static_cast<std::size_t>(deck));
}

inline std::optional<Shipped> shippedFrom(std::string_view origin) {
    for (const ShippedDeck& shipped : shippedDecks)
        if (shipped.origin == origin)
            return shipped.deck;
    return std::nullopt;
}

} // namespace twenty
