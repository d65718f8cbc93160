// Finds a deck's questions from a player's own words. docs/asking.md has the method.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "game/asking/vocabulary.hpp"

namespace twenty {

/// Gives the same offers on every platform. Any bytes will do for a question or for what is typed.
class QuestionFinder {
public:
    /// Copies what it needs.
    explicit QuestionFinder(const std::vector<std::string_view>& questions);

    /// Indices into `questions`, best first, at most `most`. Empty when nothing fits. The last word
    /// may be unfinished. Only the first 30 words of `typed` count.
    std::vector<std::size_t> nearest(std::string_view typed, std::size_t most) const;

private:
    using Meanings = std::vector<Vocabulary::Meaning>;

    int weightOf(TextId word, Vocabulary::Kind kind) const;
    int scoreOf(std::size_t question, const Meanings& typed) const;

    Vocabulary vocabulary_;
    std::vector<TextId> words_;       // Of all the questions, end to end.
    std::vector<TextId> phrases_;     // That each of those is part of.
    std::vector<std::size_t> starts_; // Of each question in those, and then their end.
    std::vector<int> rarity_;         // By word: up to 1000, for one that a single question has.
};

} // namespace twenty
