// Turns a player's words into a claim about the thing. docs/asking.md has the method.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "game/asking/answering/terms.hpp"
#include "game/asking/reading/speller.hpp"

namespace twenty {

struct Reading {
    enum class Intent : std::uint8_t { Ask, Hint, GiveUp, Ideas, TakeBack, Remark };

    Intent intent = Intent::Ask;
    std::string shown = {};  ///< The question as it was understood, or the reply to a Remark.
    ClaimPtr claim = {};     ///< Present for Ask,
    std::string source = {}; ///< with words of which this is the first reading.
    bool isRespelt = false;
};

class Reader {
public:
    /// `known` must outlive the reader, and the reader its claims.
    explicit Reader(const KnownThings& known);

    /// What `typed` may mean, likeliest first. There are several only where a word is misspelt,
    /// or is both a name and a quality. Any bytes will do.
    std::vector<Reading> read(std::string_view typed);

    /// A guess of the thing called `name`. Nothing if the deck has none.
    std::optional<Reading> guess(std::string_view name);

    /// One of the deck's questions, by its id in the facts.
    Reading question(TextId id);

    /// A thing, with what players have said of it in other words than the deck's questions.
    Subject subject(TextId thing);

    /// The atoms of words/ that mean nothing on this deck, though they have no slot.
    std::vector<std::string> deadAtoms();

private:
    using Attempt = std::optional<Reading>;

    void deriveMeaning(TextId question, PhraseView sentence);
    Attempt readWords(const WordList& words, bool isLoose = false);
    Attempt readPhrase(PhraseView sentence, bool isLoose = false);
    Attempt readByRule(const Rule& rule, const Slots& slots, PhraseView sentence);
    Attempt readNegated(PhraseView sentence);
    Attempt readShortened(PhraseView sentence);
    Attempt readJoined(PhraseView sentence);
    Attempt readSecondHalf(PhraseView first, PhraseView second);
    ClaimPtr claimOf(const Atom& atom, const Slots& slots);

    const KnownThings* known_;
    Lore lore_;
    Terms terms_;
    Speller speller_;
    std::unordered_map<std::string, TextId> questionOfSentence_; // By `keyOf`.
    std::unordered_map<std::string, Attempt> attempts_;          // On parts of one sentence.
};

} // namespace twenty
