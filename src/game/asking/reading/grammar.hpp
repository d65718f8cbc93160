// The patterns, senses and yardsticks of words/, read into values. It knows no deck.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "game/asking/reading/lexicon.hpp"
#include "knowledge/description.hpp"

namespace twenty {

/// The words that `$1` and `$2` stand for.
using Slots = std::array<PhraseView, 2>;

/// One test of a formula. Its phrases may hold slots.
struct Atom {
    enum class Kind : std::uint8_t {
        Call,     ///< `has $1`, or `count $2 > $1`.
        Question, ///< `"Can it fly?"`: one of the deck's, whose words are in `verb`.
        Reread,   ///< `{Does it have $1?}`: whatever those words would mean if they were typed.
    };

    Kind kind = Kind::Call;
    bool isNegated = false;
    std::string verb = {};
    Phrase first = {};
    char sign = 0; ///< `<`, `=` or `>`, between `first` and `second`.
    Phrase second = {};
};

/// How far an alternative is to be trusted.
enum class Hedge : std::uint8_t {
    None,
    Probably,  ///< Its yes and no are only probable.
    Sometimes, ///< Its yes is a sometimes.
    Maybe,     ///< Its no is a no, but its yes settles nothing.
    Surely,    ///< Its yes is a yes, but its no settles nothing.
};

struct Alternative {
    Hedge hedge = Hedge::None;
    std::vector<Atom> atoms = {}; ///< All must hold.
};

using Formula = std::vector<Alternative>; ///< One must hold.

struct Rule {
    std::string shown; ///< Its first pattern, as a sentence for `filledIn`.
    Formula formula;
    bool isLoose = false; ///< It keeps only part of a question, so it is a last resort.
};

/// The key under which a relation's word is filed, here and among a deck's terms.
std::string termKey(std::string_view relation, PhraseView word);

/// `pattern` with the words of `slots` in the place of each `$1` and `$2`.
Phrase filledIn(PhraseView pattern, const Slots& slots);

class Grammar {
public:
    Grammar();

    /// Offers each way that `sentence` fits a pattern to `take`, in the order of the file, until
    /// that returns true.
    void match(PhraseView sentence,
               const std::function<bool(const Rule&, const Slots&)>& take) const;

    /// What a `termKey` means in other terms. Null if it has no sense of its own.
    const Formula* senseOf(const std::string& term) const;

    /// Offers `take` each sense with a slot that fits a relation's word.
    void matchClues(const std::string& relation, PhraseView word,
                    const std::function<void(const Formula&, const Slots&)>& take) const;

    /// The things of which a `termKey` is not to be denied. Null if there are none.
    const Formula* sparedBy(const std::string& term) const;

    /// The size and weight of a unit or a yardstick, by its `keyOf`. Null if it is neither.
    const Description* yardstick(const std::string& key) const;

    const std::vector<Rule>& rules() const { return rules_; }
    const std::vector<Formula>& senses() const { return senses_; }

private:
    struct Pattern {
        Phrase phrase;
        std::size_t rule = 0;
        std::uint64_t keys = 0; // A bit for each word, by which most sentences are passed over.
    };

    struct Clue {
        Atom term;
        Formula formula;
    };

    void addRule(const std::string& patterns, const std::string& formula, bool isLoose);
    void addSense(const std::string& terms, std::string text);

    std::vector<Rule> rules_;
    std::vector<Pattern> withSlots_;
    std::unordered_map<std::string, std::size_t> ruleOfSentence_; // For those with no slot.
    std::vector<Formula> senses_;
    std::unordered_map<std::string, std::size_t> senseOfTerm_;
    std::vector<Clue> clues_;
    std::unordered_map<std::string, Formula> spared_;
    std::unordered_map<std::string, Description> yardsticks_;
};

/// The grammar of words/, which is read at the first call.
const Grammar& englishGrammar();

} // namespace twenty
