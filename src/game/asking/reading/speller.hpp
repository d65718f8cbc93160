// Guesses what a misspelt word was meant to be, from the words that the game can make use of.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "game/asking/reading/lexicon.hpp"

namespace twenty {

class Speller {
public:
    /// Starts with every word of words/.
    Speller();

    /// A word that few would type is suggested only for the slightest of slips.
    void learn(std::string_view text, bool isRare = false);

    /// Whether it has learned the word in any form. Needs one of `Lexicon::wordsIn`.
    bool knows(const std::string& word) const;

    /// The ways to respell the unknown ones among `words`, likeliest first. Empty if there is none.
    std::vector<WordList> respellings(const WordList& words) const;

private:
    struct Known {
        std::string word;
        bool isRare = false;
    };

    struct Affix {
        std::string before;
        std::string after;
        std::string meaning; // With a `*` for the root.
    };

    WordList derived(const std::string& word) const;
    WordList meantBy(const std::string& word) const;
    WordList nearestTo(const std::string& word) const;
    WordList soundingLike(const std::string& word) const;
    WordList partedInTwo(const std::string& word) const;

    std::vector<Affix> affixes_;
    std::unordered_set<std::string> words_;
    std::unordered_set<std::string> stems_;
    std::unordered_map<char, std::vector<Known>>
        byFirstSound_; // In the order that they were learned.
    std::unordered_map<std::string, WordList> bySound_;
};

} // namespace twenty
