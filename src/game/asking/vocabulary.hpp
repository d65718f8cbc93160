// The words of a deck's questions and of everyday English, and how like a typed word each is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "knowledge/text_table.hpp"

namespace twenty {

/// Numbers words by their stems. A phrase of the word groups is one word, written without spaces.
class Vocabulary {
public:
    /// The id of no word. Nothing is like it.
    static constexpr TextId none = 0;

    /// How much a word says by itself, least first.
    enum class Kind : std::uint8_t { Grammar, Vague, Telling };

    /// What a typed word may mean.
    struct Meaning {
        TextId word = none; ///< Itself, or what it is a misspelling of.
        Kind kind = Kind::Telling;
        /// By id: 100 for the same word, 0 for one unrelated, and -1 for an opposite.
        std::vector<int> likeness;
    };

    /// Starts with the words of word_groups.hpp.
    Vocabulary();

    /// The id of `word`, which is added if it is new. Needs one of `wordsOf`.
    TextId add(std::string_view word);

    /// The known word that `words[at]` makes together with its neighbours, or `none`.
    TextId phraseAt(const std::vector<std::string>& words, std::size_t at) const;

    /// `phrase` is the word's `phraseAt`. An `unfinished` word also means those that it begins.
    Meaning meaningOf(std::string_view word, TextId phrase, bool unfinished) const;

    /// Needs `word < size()`.
    Kind kindOf(TextId word) const;

    /// One more than the greatest id.
    std::size_t size() const { return stems_.size(); }

private:
    TextId find(std::string_view word) const;
    std::vector<TextId> addAll(std::string_view table);
    void addOtherForms(Meaning& meaning, std::string_view word, bool unfinished) const;
    void addCorrections(Meaning& meaning, std::string_view word) const;
    void addRelatives(Meaning& meaning) const;

    TextTable stems_;
    TextTable spellings_;
    std::vector<TextId> stemOfSpelling_;
    TextId grammarEnd_ = 0; // The grammar words have the first ids, and vague ones the next.
    TextId vagueEnd_ = 0;
    std::vector<TextId> opposites_;
    std::vector<TextId> groups_; // The table's words in order, with marks for its colons and lines.
};

} // namespace twenty
