#include "game/asking/vocabulary.hpp"

#include <algorithm>

#include "game/asking/word_groups.hpp"
#include "language/distance.hpp"
#include "language/stems.hpp"

namespace twenty {
namespace {

constexpr TextId colonMark = ~TextId{0};
constexpr TextId lineMark = colonMark - 1;
constexpr std::size_t wordsInPhrase = 3;

// How like a typed word another is, in hundredths. A guess counts for less where what was typed is
// a known word as it stands: "car" is seldom the start of "cartoon".
constexpr int same = 100;
constexpr int synonym = 88;
constexpr int reminder = 66;
constexpr int corrected = 85;
constexpr int guessForUnknown = 90;
constexpr int guessForKnown = 55;

void raise(int& likeness, int least) {
    likeness = std::max(likeness, least);
}

// Stands in for the endings of other languages, and for the rarer ones of English.
bool beginAlike(std::string_view one, std::string_view other) {
    const std::size_t shared = std::max<std::size_t>(6, std::max(one.size(), other.size()) * 2 / 3);
    return one.size() >= shared && other.starts_with(one.substr(0, shared));
}

// As "rainy" and "wooden" are.
bool isMadeFrom(std::string_view word, std::string_view root) {
    const std::string_view ending = word.substr(std::min(word.size(), root.size()));
    return root.size() > 3 && word.starts_with(root) &&
           (ending == "y" || ending == "en" || ending == "er" || ending == "ish");
}

// Most words of a vocabulary are ruled out by this, and are seldom what was meant.
int distanceOf(std::string_view typed, std::string_view word, int most) {
    const bool mayBeMeant = word.size() > 1 && (word[0] == typed[0] || word[1] == typed[0] ||
                                                word[0] == typed[1] || word[1] == typed[1]);
    return mayBeMeant ? spellingDistance(typed, word, most) : most + 1;
}

} // namespace

Vocabulary::Vocabulary() {
    add("");
    addAll(grammarWords);
    grammarEnd_ = static_cast<TextId>(size());
    addAll(vagueWords);
    vagueEnd_ = static_cast<TextId>(size());
    opposites_ = addAll(oppositeWords);
    groups_ = addAll(wordGroups);
}

TextId Vocabulary::add(std::string_view word) {
    const TextId spelling = spellings_.add(word);
    if (spelling == stemOfSpelling_.size()) {
        stemOfSpelling_.push_back(stems_.add(stemOf(word)));
    }
    return stemOfSpelling_[spelling];
}

std::vector<TextId> Vocabulary::addAll(std::string_view table) {
    std::vector<TextId> ids;
    std::string word;
    for (const char letter : table) {
        if (letter != ' ' && letter != ':' && letter != '\n') {
            if (letter != '-')
                word += letter;
            continue;
        }
        if (!word.empty())
            ids.push_back(add(word));
        if (letter != ' ')
            ids.push_back(letter == ':' ? colonMark : lineMark);
        word.clear();
    }
    return ids;
}

TextId Vocabulary::find(std::string_view word) const {
    return stems_.find(stemOf(word)).value_or(none);
}

Vocabulary::Kind Vocabulary::kindOf(TextId word) const {
    if (word == none || word >= vagueEnd_)
        return Kind::Telling;
    return word < grammarEnd_ ? Kind::Grammar : Kind::Vague;
}

TextId Vocabulary::phraseAt(const std::vector<std::string>& words, std::size_t at) const {
    for (std::size_t length = wordsInPhrase; length > 1; --length)
        for (std::size_t end = std::max(at + 1, length); end <= std::min(at + length, words.size());
             ++end) {
            std::string joined;
            for (std::size_t part = end - length; part < end; ++part)
                joined += words[part];
            // Short words join by chance, as in "be at" and "a round".
            const TextId phrase = joined.size() > 3 ? find(joined) : none;
            if (phrase >= vagueEnd_)
                return phrase;
        }
    return none;
}

Vocabulary::Meaning Vocabulary::meaningOf(std::string_view word, TextId phrase,
                                          bool unfinished) const {
    const TextId id = find(word);
    Meaning meaning{id, kindOf(id), std::vector<int>(size())};
    if (meaning.kind != Kind::Grammar)
        addOtherForms(meaning, word, unfinished);
    if (id == none)
        addCorrections(meaning, word);
    if (phrase != none)
        meaning.kind = std::max(meaning.kind, Kind::Vague);
    meaning.likeness[id] = meaning.likeness[phrase] = same;
    meaning.likeness[none] = 0;
    addRelatives(meaning);
    return meaning;
}

void Vocabulary::addOtherForms(Meaning& meaning, std::string_view word, bool unfinished) const {
    const bool known = meaning.word != none;
    const bool whole = spellings_.find(word).has_value();
    for (TextId spelling = 0; spelling < spellings_.size(); ++spelling) {
        const std::string& text = spellings_.text(spelling);
        const TextId id = stemOfSpelling_[spelling];
        const bool completes = unfinished && text.starts_with(word);
        if (completes)
            raise(meaning.likeness[id], whole ? guessForKnown : guessForUnknown);
        if (isMadeFrom(word, text) || isMadeFrom(text, word) || (!known && beginAlike(word, text)))
            raise(meaning.likeness[id], known ? guessForKnown : guessForUnknown);
        // The "th" of "bigger th" must not outweigh the word before it.
        if (completes && !known && kindOf(id) != Kind::Telling)
            meaning.kind = Kind::Vague;
    }
}

void Vocabulary::addCorrections(Meaning& meaning, std::string_view word) const {
    // A word that has been made sense of is less likely to be misspelt too.
    const bool understood = *std::ranges::max_element(meaning.likeness) > 0;
    const std::string stem = stemOf(word);
    int least = std::min(static_cast<int>(word.size() - 1) / 2, understood ? 1 : 3);
    std::vector<TextId> nearest;
    for (TextId spelling = 1; least > 0 && spelling < spellings_.size(); ++spelling) {
        const std::string& text = spellings_.text(spelling);
        const TextId id = stemOfSpelling_[spelling];
        int distance = distanceOf(word, text, least);
        if (stem.size() > 4)
            distance = std::min(distance, distanceOf(stem, stems_.text(id), least));
        if (distance < least)
            nearest.clear();
        if (distance <= least) {
            nearest.push_back(id);
            least = distance;
        }
    }
    for (const TextId id : nearest)
        raise(meaning.likeness[id], understood ? guessForKnown : corrected);
    // The first is the commonest.
    if (!nearest.empty() && !understood) {
        meaning.word = nearest.front();
        meaning.kind = kindOf(meaning.word);
    }
}

void Vocabulary::addRelatives(Meaning& meaning) const {
    // Read from a copy, so that one group doesn't lead on to another.
    const std::vector<int> direct = meaning.likeness;
    std::vector<int>& likeness = meaning.likeness;
    std::size_t start = 0;
    int share = synonym;
    int best = 0;
    for (std::size_t at = 0; at < groups_.size(); ++at) {
        if (groups_[at] == colonMark) {
            share = reminder;
        } else if (groups_[at] != lineMark) {
            raise(best, direct[groups_[at]] * share / same);
        } else {
            for (; groups_[start] < lineMark; ++start)
                raise(likeness[groups_[start]], best);
            start = at + 1;
            share = synonym;
            best = 0;
        }
    }
    for (std::size_t at = 0; at < opposites_.size(); ++at)
        if (likeness[opposites_[at]] >= reminder && likeness[opposites_[at ^ 1]] == 0)
            likeness[opposites_[at ^ 1]] = -1;
}

} // namespace twenty
