// Finds the deck's questions that share most with a player's words, to offer where the grammar
// makes nothing of them or got them wrong.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace twenty {

/// Gives the same offers on every platform. Any bytes will do for a question or for what is typed.
class QuestionFinder {
public:
    /// Copies what it needs.
    explicit QuestionFinder(const std::vector<std::string_view>& questions);

    /// Indices into `questions`, best first, at most `most`. Empty when nothing fits. The last word
    /// may be unfinished. Only the first 200 bytes of `typed` count.
    std::vector<std::size_t> nearest(std::string_view typed, std::size_t most) const;

private:
    struct Word {
        std::string key;
        std::string said;
        std::vector<std::size_t> questions;
    };

    std::vector<Word> words_;          // Of the questions, less their glue.
    std::vector<std::size_t> lengths_; // How many of those each question has.
};

} // namespace twenty
