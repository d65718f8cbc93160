#include "game/asking/question_finder.hpp"

#include <algorithm>
#include <cstdint>

#include "language/text.hpp"
#include "language/words.hpp"

namespace twenty {
namespace {

using Kind = Vocabulary::Kind;

constexpr std::size_t mostBytes = 1000;
constexpr std::size_t mostWords = 30;

// In hundredths: of the typed words, what a question must account for; of the best question's
// score, what another must reach; and of its score, what one keeps that says the opposite.
constexpr int leastCovered = 27;
constexpr int leastOfBest = 55;
constexpr int keptByOpposite = 80;

// Halves when one question in fourteen has the word. Whole numbers make it the same everywhere.
int rarityOf(std::int64_t others, std::int64_t questions) {
    return static_cast<int>(1000 * (questions - others) / (questions + 12 * others + 20));
}

} // namespace

QuestionFinder::QuestionFinder(const std::vector<std::string_view>& questions) : starts_(1) {
    for (const std::string_view question : questions) {
        const std::vector<std::string> words = wordsOf(firstBytes(question, mostBytes));
        for (std::size_t at = 0; at < words.size(); ++at) {
            words_.push_back(vocabulary_.add(words[at]));
            phrases_.push_back(vocabulary_.phraseAt(words, at));
        }
        starts_.push_back(words_.size());
    }
    rarity_.resize(vocabulary_.size());
    for (const TextId word : words_)
        ++rarity_[word];
    const int count = static_cast<int>(questions.size()) + 1;
    for (int& uses : rarity_)
        uses = rarityOf(std::clamp(uses, 1, count) - 1, count);
}

int QuestionFinder::weightOf(TextId word, Kind kind) const {
    return 4 + rarity_[word] / (kind == Kind::Telling ? 1 : kind == Kind::Vague ? 4 : 16);
}

int QuestionFinder::scoreOf(std::size_t question, const Meanings& typed) const {
    const auto likenessAt = [&](const Vocabulary::Meaning& meaning, std::size_t at) {
        const int asPhrase = meaning.likeness[phrases_[at]];
        const int asWord = meaning.likeness[words_[at]];
        return asPhrase > 0 ? std::max(asPhrase, asWord) : asWord;
    };
    const std::size_t start = starts_[question];
    const std::size_t end = starts_[question + 1];

    int weights = 0;
    int covered = 0;
    int kept = 100;
    Kind mostTyped = Kind::Grammar;
    Kind mostShared = Kind::Grammar;
    for (const Vocabulary::Meaning& meaning : typed) {
        int best = 0;
        bool opposed = false;
        for (std::size_t at = start; at < end; ++at) {
            const int likeness = likenessAt(meaning, at);
            best = std::max(best, likeness);
            opposed |= likeness < 0;
        }
        const int weight = weightOf(meaning.word, meaning.kind);
        weights += weight;
        covered += weight * best;
        mostTyped = std::max(mostTyped, meaning.kind);
        if (best > 0)
            mostShared = std::max(mostShared, meaning.kind);
        else if (opposed)
            kept = keptByOpposite;
    }
    if (covered == 0 || mostShared < mostTyped || covered < leastCovered * weights)
        return 0;

    // Of two questions that have the typed words, the one with less besides is nearer.
    int ownWeights = 0;
    int ownCovered = 0;
    for (std::size_t at = start; at < end; ++at) {
        int best = 0;
        for (const Vocabulary::Meaning& meaning : typed)
            best = std::max(best, likenessAt(meaning, at));
        const int weight = weightOf(words_[at], vocabulary_.kindOf(words_[at]));
        ownWeights += weight;
        ownCovered += weight * best;
    }
    // "Is it" is not yet a question, unless the deck has just that one.
    if (mostTyped == Kind::Grammar && ownCovered < 100 * ownWeights)
        return 0;
    return covered * 10 / weights * (2000 + ownCovered * 10 / ownWeights) / 100 * kept;
}

std::vector<std::size_t> QuestionFinder::nearest(std::string_view typed, std::size_t most) const {
    typed = firstBytes(typed, mostBytes);
    const std::vector<std::string> words = wordsOf(typed);
    const bool finished = typed.ends_with(' ') || endsWithQuestionMark(typed);
    Meanings meanings(std::min(words.size(), mostWords));
    for (std::size_t at = 0; at < meanings.size(); ++at)
        meanings[at] = vocabulary_.meaningOf(words[at], vocabulary_.phraseAt(words, at),
                                             !finished && at + 1 == words.size());

    std::vector<int> scores(starts_.size() - 1);
    for (std::size_t question = 0; question < scores.size(); ++question)
        scores[question] = scoreOf(question, meanings);

    std::vector<std::size_t> found;
    for (int least = 1; found.size() < std::min(most, scores.size());) {
        const auto best = std::ranges::max_element(scores);
        if (*best < least)
            break;
        least = std::max(least, *best / 100 * leastOfBest);
        found.push_back(static_cast<std::size_t>(best - scores.begin()));
        *best = 0;
    }
    return found;
}

} // namespace twenty
