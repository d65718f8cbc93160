// A deck's cells and descriptions, filed by term, so that one term can be looked up for any thing.
// decks/anything/README.md says how the two bear on each other.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "game/asking/answering/claim.hpp"
#include "game/asking/known_things.hpp"

namespace twenty {

class Lore {
public:
    struct Entry;

    /// A question that has a term in its meaning.
    struct Asker {
        TextId question = 0;
        Grade sense = Grade::Yes; ///< As in `Meaning`.
        bool isUsualWay = false;  ///< A yes stands for this one, unless another way is named.
    };

    struct Entry {
        std::string key;
        bool isOpenEnded = false; ///< No description could list all of its relation.
        std::vector<std::pair<std::size_t, Grade>> lines = {}; ///< That state it, in order.
        bool isInPlay = false;                                 ///< A described thing has it.
        std::vector<Asker> askers = {};
        std::vector<const Entry*> narrower = {}; ///< As "top hat" is to "hat".
    };

    /// `known` must outlive it.
    explicit Lore(const KnownThings& known);
    Lore(const Lore&) = delete;
    Lore& operator=(const Lore&) = delete;

    const KnownThings& known() const { return *known_; }

    /// Notes that `question` asks just this `termKey`.
    void addMeaning(TextId question, const std::string& term);

    /// By `termKey`. Null if no description or question has the term.
    const Entry* find(const std::string& term) const;

    Finding about(const Entry& term, TextId thing) const;

    /// What follows from nothing being said of a thing.
    Finding silenceOn(TextId thing, bool isOpenEnded) const;

    /// The terms that a question asks outright, or that are each one way to a yes.
    const std::vector<const Entry*>& termsOf(TextId question) const { return termsOf_[question]; }

    /// Whether the cell was judged, and isn't the no that stands outside a question's scope.
    bool isJudged(TextId thing, TextId question) const;

    /// The words that its own line and the one above state under a relation. Those from further up
    /// are true of too much to say anything of it.
    std::vector<std::string> nearestWords(TextId thing, std::string_view relation) const;

    /// Its size and weight, and nothing else.
    Description bulkOf(TextId thing) const;

    /// How many of a part it has, by the part's `keyOf`.
    std::optional<Range> countOf(TextId thing, const std::string& part) const;
    bool isCounted(const std::string& part) const;

    /// The words of all terms, as the descriptions spell them.
    const std::vector<std::string>& spellings() const { return spellings_; }

    /// `textOf(phrase)`, with the capitals that a term or a name gives it.
    std::string withCapitals(PhraseView phrase) const;

private:
    struct Counted {
        TextId question = 0;
        std::string part;
        Range number;
    };

    Entry& entryFor(const Term& term);
    void addMeaning(const Meaning& meaning);
    std::optional<Grade> stated(const Entry& term, TextId thing) const;
    std::optional<Finding> byCells(const Entry& term, TextId thing) const;
    std::optional<Finding> byWays(const Entry& term, TextId thing) const;
    bool isCorrected(TextId thing, TextId question) const;
    std::optional<std::size_t> above(std::size_t line) const;

    const KnownThings* known_;
    std::unordered_map<std::string, Entry> entries_;
    std::unordered_map<std::string, Entry*> entryOfSpelling_;
    std::unordered_map<std::string, std::string> keyOfPart_;
    std::unordered_map<std::string, std::string> capitals_; // By `wordKey`.
    std::vector<std::string> spellings_;
    std::vector<std::vector<const Entry*>> termsOf_;
    std::vector<Counted> counted_;
};

} // namespace twenty
