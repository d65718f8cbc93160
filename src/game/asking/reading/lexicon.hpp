// Brings the many ways to say something down to one, which the patterns then match.
//
//     keyOf(english().phraseOf("Has your animal got any feet?")); // As for "does it have a foot".
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace twenty {

struct Token {
    std::string key;          ///< Equal for words that mean the same.
    std::string said;         ///< The words that it stands for.
    std::string article = {}; ///< The one that came before it, if any.
    std::string skipped = {}; ///< All that was dropped before it, each word with a space after it.
};

using WordList = std::vector<std::string>;
using Phrase = std::vector<Token>;
using PhraseView = std::span<const Token>;

/// The keys run together, so that "rain forest" is "rainforests". Articles don't count.
std::string keyOf(PhraseView phrase);

/// The words as they were said, with their articles.
std::string textOf(PhraseView phrase);

/// The same with every word that was dropped, which a name may need.
std::string wholeTextOf(PhraseView phrase);

/// What follows an opening "is it". All of the sentence if it opens otherwise.
PhraseView afterIsIt(PhraseView sentence);

/// `stemOf`, remembered, since words/ and the descriptions use the same words over and over.
std::string knownStemOf(const std::string& word);

class Lexicon {
public:
    Lexicon();

    /// Like `wordsOf`, but it mends the listed misspellings, keeps "1.5" whole and parts "10cm".
    WordList wordsIn(std::string_view text) const;

    Phrase phraseOf(const WordList& words) const;
    Phrase phraseOf(std::string_view text) const { return phraseOf(wordsIn(text)); }

    /// The same for a whole question, in which "you" is the thing unless there is an "it".
    Phrase sentenceOf(const WordList& words) const;

    /// Whether the token only holds a question together, as "is" and "with" do.
    bool isGlue(const Token& token) const { return glue_.contains(token.key); }

private:
    struct Swap {
        Phrase from;
        Phrase to;
    };
    using Stage =
        std::unordered_map<std::string, std::vector<Swap>>; // By first key, longest first.

    static Phrase swapped(Phrase phrase, const Stage& stage);
    void addStage(const std::vector<std::pair<std::string, std::string>>& swaps);

    std::unordered_map<std::string, WordList> spellings_;
    std::unordered_set<std::string> unstemmed_;
    std::unordered_set<std::string> glue_;
    std::vector<Stage> stages_;
};

/// The lexicon of words/, which is read at the first call.
const Lexicon& english();

} // namespace twenty
