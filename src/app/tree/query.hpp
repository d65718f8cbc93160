// How typed words match a text, for Search and for the filter of a thing's facts.
//
//     Query("A guinea-pig?").isIn(Query::keyOf("Guinea pig")); // True.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace twenty {

/// Case, accents, apostrophes, hyphens, a leading article and the punctuation around a word don't
/// count, unless nothing else was typed.
class Query {
public:
    explicit Query(std::string_view typed);

    /// The form in which the members below take a text.
    static std::string keyOf(std::string_view text);

    bool isBlank() const { return words_.empty(); }

    /// The words that count, in their order and with a space between them.
    const std::string& phrase() const { return phrase_; }

    /// Likely the rarest, and so the quickest to scan for. Needs a query that isn't blank.
    const std::string& longestWord() const { return words_.front(); }

    /// Whether the text holds every word, in any order. Every text holds a blank query.
    bool isIn(std::string_view key) const;

    /// Whether the text is these words and no more.
    bool isAllOf(std::string_view key) const;

private:
    std::vector<std::string> words_; // The longest first.
    std::string phrase_;
};

} // namespace twenty
