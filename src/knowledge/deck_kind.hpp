// How a deck of things and a deck of names differ for those who show, count or save one.
// knowledge/branches.hpp hides how their trees differ.
#pragma once

#include <array>
#include <string_view>

#include "knowledge/deck.hpp"

namespace twenty {

/// There are only the two below, so kinds are compared by address.
struct DeckKind {
    std::string_view storedName; ///< It never changes.
    std::string_view description;
    Format plainFormat;
    bool hasQuestions; ///< If not, every node is a guess, and there are no facts.

    std::string_view entry; ///< What is guessed.
    std::string_view entries;
    std::string_view entriesByDepth;
    std::string_view newEntry;

    std::array<std::string_view, 2> replies; ///< To the second branch, then to the first.
    std::array<std::string_view, 2> replyLetters;
    std::string_view replyToNode;
    float replyWidth; ///< In pixels, with room around it.

    std::string_view invitationToMend;
    std::string_view whatRebuildDoes;

    constexpr std::size_t entriesAmong(std::size_t nodes) const {
        return hasQuestions ? (nodes + 1) / 2 : nodes;
    }
};

inline constexpr DeckKind deckOfThings{
    .storedName = "tree",
    .description = "a tree of questions",
    .plainFormat = Format::Qa,
    .hasQuestions = true,
    .entry = "answer",
    .entries = "Answers",
    .entriesByDepth = "Answers by depth",
    .newEntry = "New thing: $1",
    .replies = {"no", "yes"},
    .replyLetters = {"N", "Y"},
    .replyToNode = "$1 to: $2",
    .replyWidth = 32,
    .invitationToMend = "Pick a question or a thing to mend it",
    .whatRebuildDoes = "Each thing once, under the questions that best halve what is known."};

inline constexpr DeckKind deckOfNames{
    .storedName = "names",
    .description = "a list of names",
    .plainFormat = Format::Names,
    .hasQuestions = false,
    .entry = "name",
    .entries = "Names",
    .entriesByDepth = "Names by guesses",
    .newEntry = "New name: $1",
    .replies = {"after", "before"},
    .replyLetters = {"A", "B"},
    .replyToNode = "$1 $2",
    .replyWidth = 48,
    .invitationToMend = "Pick a name to mend it",
    .whatRebuildDoes = "The same names, in the order that takes the fewest guesses."};

inline const DeckKind& kindOf(const Deck& deck) {
    return deck.holdsNames() ? deckOfNames : deckOfThings;
}

} // namespace twenty
