// How typed words fit a text, for every search and every list of suggestions.
//
//     Query("guineapigs?").fit(wordKey("A guinea-pig")); // Fit::OtherNumber
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/names.hpp"

namespace twenty {

/// Best first.
enum class Fit : std::uint8_t {
    Whole,       ///< The text is these words and no more,
    OtherNumber, ///< or their singular or plural.
    Start,       ///< It starts with them.
    Words,       ///< Each starts a word of it.
    Part,        ///< Each is somewhere in it.
};

/// Case, accents, punctuation, a leading article and the spaces in the text don't count. Every
/// member takes a text as its `wordKey`.
class Query {
public:
    explicit Query(std::string_view typed);

    bool isBlank() const { return phrase_.empty(); }

    /// Nothing if the text lacks one of the words. A blank query is a Part of every text.
    std::optional<Fit> fit(std::string_view key) const;

    /// How far the words are from the whole text, if they may well be a misspelling of it.
    std::optional<int> misspelling(std::string_view key) const;

    /// Whether the words end with the whole text, as "a red fox" does with "a fox".
    bool endsWith(std::string_view key) const;

    /// Whatever fits holds one of these when it is `runTogether`, so a long list can be scanned.
    std::vector<std::string> clues() const;

private:
    std::string phrase_;
    std::vector<std::string> words_;
    NameForms forms_;
    std::size_t longestForm_ = 0;
};

} // namespace twenty
