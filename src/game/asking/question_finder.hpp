// Finds a deck's questions from a player's own words.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace twenty {

class QuestionFinder {
public:
    /// Copies what it needs.
    explicit QuestionFinder(const std::vector<std::string_view>& questions);

    /// Indices into `questions`, best first, at most `most`. Empty when nothing fits. The last word
    /// may be unfinished.
    std::vector<std::size_t> nearest(std::string_view typed, std::size_t most) const;

private:
    std::vector<std::string> keys_;
};

} // namespace twenty
