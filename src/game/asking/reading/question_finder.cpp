#include "game/asking/reading/question_finder.hpp"

#include <algorithm>
#include <utility>

#include "game/asking/reading/lexicon.hpp"
#include "language/distance.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr std::size_t mostBytes = 200;

// In hundredths: how like a typed word another is, and how much of the typed words a question must
// account for.
constexpr int same = 100;
constexpr int similar = 70;
constexpr int leastCovered = 23;

Phrase tellingWordsOf(std::string_view text) {
    Phrase phrase = english().phraseOf(firstBytes(text, mostBytes));
    std::erase_if(phrase, [](const Token& token) { return english().isGlue(token); });
    return phrase;
}

// A shared beginning stands in for the endings of other languages.
bool areSimilar(const Token& token, std::string_view word, bool isUnfinished) {
    const std::string_view typed = token.said;
    const std::size_t shared =
        std::max<std::size_t>(6, std::max(typed.size(), word.size()) * 2 / 3);
    const int slips = typed.size() < 5 ? 1 : 2;
    const std::string_view singular = word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0));
    return (isUnfinished && typed.size() > 1 && word.starts_with(typed)) ||
           (token.key.size() > 3 && word.starts_with(token.key) && singular.ends_with("er")) ||
           (typed.size() >= shared && word.starts_with(typed.substr(0, shared))) ||
           (typed.size() > 3 && word.starts_with(typed.front()) &&
            std::min(spellingDistance(typed, word, slips),
                     spellingDistance(typed, singular, slips)) <= slips);
}

} // namespace

QuestionFinder::QuestionFinder(const std::vector<std::string_view>& questions) {
    std::unordered_map<std::string, std::size_t> places;
    for (const std::string_view question : questions) {
        const Phrase phrase = tellingWordsOf(question);
        for (const Token& token : phrase) {
            const auto [place, isNew] = places.try_emplace(token.said, words_.size());
            if (isNew)
                words_.push_back({token.key, token.said, {}});
            words_[place->second].questions.push_back(lengths_.size());
        }
        lengths_.push_back(phrase.size());
    }
}

std::vector<std::size_t> QuestionFinder::nearest(std::string_view typed, std::size_t most) const {
    const Phrase phrase = tellingWordsOf(typed);
    const bool isFinished = typed.ends_with(' ') || endsWithQuestionMark(typed);
    std::vector<int> covered(lengths_.size());
    std::vector<int> scores(lengths_.size());
    for (const Token& token : phrase) {
        const bool isUnfinished = !isFinished && typed.ends_with(token.said);
        const bool isKnown = std::ranges::count(words_, token.key, &Word::key) > 0;
        std::vector<int> likeness(lengths_.size());
        for (const Word& word : words_) {
            const int like = word.key == token.key                                    ? same
                             : !isKnown && areSimilar(token, word.said, isUnfinished) ? similar
                                                                                      : 0;
            for (std::size_t at = 0; like > 0 && at < word.questions.size(); ++at)
                likeness[word.questions[at]] = std::max(likeness[word.questions[at]], like);
        }
        // A word that few questions have weighs most, as does one in a short question.
        const auto uses = static_cast<int>(std::ssize(likeness) - std::ranges::count(likeness, 0));
        for (std::size_t question = 0; question < likeness.size(); ++question) {
            covered[question] += likeness[question];
            scores[question] += likeness[question] * 10'000 / (3 + uses) /
                                (6 + static_cast<int>(lengths_[question]));
        }
    }

    std::vector<std::size_t> found;
    while (found.size() < std::min(most, scores.size())) {
        const auto best = std::ranges::max_element(scores);
        const auto question = static_cast<std::size_t>(best - scores.begin());
        if (std::exchange(*best, 0) == 0)
            break;
        if (covered[question] >= leastCovered * std::ssize(phrase))
            found.push_back(question);
    }
    return found;
}

} // namespace twenty
