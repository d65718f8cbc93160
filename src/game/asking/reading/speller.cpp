#include "game/asking/reading/speller.hpp"

#include <algorithm>

#include "formats/about/clauses.hpp"
#include "game/asking/reading/word_files.hpp"
#include "language/distance.hpp"
#include "language/sounds.hpp"
#include "language/stems.hpp"
#include "language/words.hpp"

namespace twenty {
namespace {

constexpr std::size_t mostWordsRespelt = 3;
constexpr std::size_t mostRivals = 4;
constexpr std::size_t mostRespellings = 12;

// Few get the first sound wrong, so only words that share it are compared.
char firstSoundOf(const std::string& word) {
    for (const std::string_view group : {"aeiouy", "ckqsz", "gj", "bd", "fv"})
        if (group.find(word.front()) != group.npos)
            return group.front();
    return word.front();
}

// Stricter than for a name, since a word that is unknown here is often a real one.
int slipsAllowedIn(std::size_t letters) {
    return letters < 3 ? 0 : letters < 6 ? 1 : letters < 8 ? 2 : 3;
}

} // namespace

Speller::Speller() {
    for (const WordFile file : {WordFile::Glue, WordFile::Patterns, WordFile::Senses,
                                WordFile::Yardsticks, WordFile::Synonyms})
        for (const auto& [left, right] : entriesOf(file))
            learn(std::string(left).append(" ").append(right));
    for (const auto& [left, right] : entriesOf(WordFile::Spellings)) {
        learn(right);
        for (const std::string& form : partsOf(isAffix(right) ? left : "", ','))
            affixes_.push_back(
                {form.substr(0, form.find('*')), form.substr(form.find('*') + 1), right});
        // Real words that mean nothing to the game. They are left alone, and never suggested.
        for (const std::string& word : right.empty() ? wordsOf(left) : WordList())
            stems_.insert(stemOf(word));
    }
}

void Speller::learn(std::string_view text, bool isRare) {
    for (const std::string& word : wordsOf(text)) {
        if (words_.insert(word).second) {
            stems_.insert(knownStemOf(word));
            byFirstSound_[firstSoundOf(word)].push_back({word, isRare});
            if (!isRare)
                bySound_[soundOf(word)].push_back(word);
        }
    }
}

bool Speller::knows(const std::string& word) const {
    return word.find_first_of("0123456789 ") != word.npos || stems_.contains(stemOf(word));
}

WordList Speller::nearestTo(const std::string& word) const {
    const auto alike = byFirstSound_.find(firstSoundOf(word));
    int least = slipsAllowedIn(word.size());
    WordList nearest;
    if (alike == byFirstSound_.end() || least == 0)
        return nearest;
    for (const auto& [known, isRare] : alike->second) {
        const bool lacksS = word.ends_with('s') && !known.ends_with('s') && known.size() > 2;
        const int asItIs = spellingDistance(word, known, least);
        const int asPlural = lacksS ? spellingDistance(word, known + 's', least) : asItIs;
        const int distance = std::min(asItIs, asPlural);
        if (isRare && distance * 4 > static_cast<int>(word.size()))
            continue;
        if (distance < least)
            nearest.clear();
        if (distance <= least && nearest.size() < mostRivals)
            nearest.push_back(asPlural < asItIs ? known + 's' : known);
        least = std::min(least, distance);
    }
    return nearest;
}

// Of those with its sound, the ones whose letters are nearest.
WordList Speller::soundingLike(const std::string& word) const {
    const auto alike = bySound_.find(soundOf(word));
    if (word.size() < 3 || alike == bySound_.end())
        return {};
    WordList nearest;
    int least = static_cast<int>(word.size()) + 1;
    for (const std::string& known : alike->second) {
        const int distance = spellingDistance(word, known, least);
        if (distance < least)
            nearest.clear();
        if (distance <= least && nearest.size() < mostRivals)
            nearest.push_back(known);
        least = std::min(least, distance);
    }
    return nearest;
}

// Only after a word such as "is" or "have", since many real words are two others run together.
WordList Speller::partedInTwo(const std::string& word) const {
    for (std::size_t cut = 2; cut + 2 <= word.size() && cut <= 4; ++cut) {
        const Phrase start = english().phraseOf(word.substr(0, cut));
        if (start.size() == 1 && english().isGlue(start[0]) && words_.contains(word.substr(cut)))
            return {word.substr(0, cut) + ' ' + word.substr(cut)};
    }
    return {};
}

// "Foldable" is "possible to fold". An ending may have cost the root its "e", or doubled a letter.
WordList Speller::derived(const std::string& word) const {
    constexpr std::size_t shortestRoot = 3;
    for (const auto& [before, after, meaning] : affixes_) {
        const std::size_t added = before.size() + after.size();
        if (word.size() < added + shortestRoot || !word.starts_with(before) ||
            !word.ends_with(after))
            continue;
        const std::string root = word.substr(before.size(), word.size() - added);
        const bool isDoubled = root.back() == root[root.size() - 2];
        for (const std::string& whole :
             {root + 'e', root, root.substr(0, root.size() - (isDoubled ? 1 : 0))})
            if (words_.contains(whole))
                return {std::string(meaning).replace(meaning.find('*'), 1, whole)};
    }
    return {};
}

WordList Speller::meantBy(const std::string& word) const {
    if (WordList parts = derived(word); !parts.empty())
        return parts;
    const auto isSlight = [&](const WordList& found) {
        return !found.empty() && spellingDistance(word, found.front(), 1) <= 1;
    };
    WordList byEar = soundingLike(word);
    WordList byLetters = nearestTo(word);
    if (!byEar.empty() && (isSlight(byEar) || !isSlight(byLetters)))
        return byEar;
    return byLetters.empty() ? partedInTwo(word) : byLetters;
}

std::vector<WordList> Speller::respellings(const WordList& words) const {
    std::vector<WordList> ways(1);
    std::size_t unknown = 0;
    for (const std::string& word : words) {
        WordList meant;
        if (!knows(word) && ++unknown <= mostWordsRespelt)
            meant = meantBy(word);
        if (meant.empty())
            meant = {word};
        std::vector<WordList> longer;
        for (const WordList& way : ways) {
            for (std::size_t at = 0; at < meant.size() && longer.size() < mostRespellings; ++at) {
                longer.push_back(way);
                for (const std::string_view part : entriesIn(meant[at]))
                    longer.back().emplace_back(part);
            }
        }
        ways = std::move(longer);
    }
    std::erase(ways, words);
    return ways;
}

} // namespace twenty
