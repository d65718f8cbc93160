// Makes the claim that one atom of the grammar stands for on a deck.
#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>

#include "game/asking/answering/lore.hpp"
#include "knowledge/thing_index.hpp"

namespace twenty {

/// Each function gives null where the deck can make nothing of the words.
class Terms {
public:
    /// `lore` must outlive this, and this its claims.
    explicit Terms(const Lore& lore);

    /// Whether `verb` is a relation of descriptions, or one that words/senses.txt adds.
    static bool isRelation(const std::string& verb);

    ClaimPtr claimOf(const Atom& atom, const Slots& slots);

    /// What descriptions, cells and the word's sense together say.
    ClaimPtr term(const std::string& relation, PhraseView word);

    /// Whether the word is a term, or has a sense, under any relation.
    bool isTerm(PhraseView word) const;

    /// Whether it is the thing called `name`, or a kind of it.
    ClaimPtr guess(std::string_view name);

    ClaimPtr cell(TextId question);

    /// The things that the words name, the likeliest first.
    std::vector<TextId> thingsNamed(PhraseView words) const;

    const Lore& lore() const { return *lore_; }

private:
    void addSurnames();
    std::vector<TextId> thingsNamed(std::string_view name) const;
    ClaimPtr termOfKey(const std::string& key);
    ClaimPtr sensedTerm(const std::string& key);
    ClaimPtr newTerm(const std::string& key);
    ClaimPtr guessOf(const std::vector<TextId>& things);
    ClaimPtr kind(PhraseView words);
    ClaimPtr likeness(PhraseView words);
    ClaimPtr withClues(const std::string& relation, PhraseView word);
    ClaimPtr link(const std::string& pair, PhraseView words);
    ClaimPtr sortOf(PhraseView words, PhraseView sort);
    ClaimPtr spared(const std::string& key);

    const Lore* lore_;
    ThingIndex index_;
    std::unordered_map<std::string, TextId> surnames_;
    std::unordered_map<std::string, ClaimPtr> terms_;
    std::unordered_map<TextId, ClaimPtr> kinds_;
    std::unordered_set<std::string> unfinished_; // Senses that are being worked out.
    bool isSeekingClues_ = false;
    bool isAnswering_ = false; // A cell is being answered by its terms, whose senses may name it.
};

} // namespace twenty
