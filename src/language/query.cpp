#include "language/query.hpp"

#include <algorithm>

#include "language/articles.hpp"
#include "language/distance.hpp"
#include "language/text.hpp"
#include "language/words.hpp"

namespace twenty {
namespace {

// Whether `text` starts with the letters of `start`, wherever either has its spaces.
bool startsWithLetters(std::string_view text, std::string_view start) {
    std::size_t at = 0;
    for (const char letter : start) {
        if (letter == ' ')
            continue;
        at += at < text.size() && text[at] == ' ' ? 1 : 0;
        if (at == text.size() || text[at] != letter)
            return false;
        ++at;
    }
    return true;
}

bool startsAWord(std::string_view key, std::string_view word) {
    for (auto at = key.find(word.front()); at != key.npos; at = key.find(word.front(), at + 1))
        if ((at == 0 || key[at - 1] == ' ') && startsWithLetters(key.substr(at), word))
            return true;
    return false;
}

} // namespace

Query::Query(std::string_view typed)
    : phrase_(wordKey(afterArticle(trimmed(typed)))), forms_(phrase_),
      longestForm_(forms_.letters.size()) {
    for (const std::string_view word : entriesIn(phrase_))
        words_.emplace_back(word);
    for (const auto* forms : {&forms_.singulars, &forms_.plurals})
        for (const std::string& form : *forms)
            longestForm_ = std::max(longestForm_, form.size());
}

std::optional<Fit> Query::fit(std::string_view key) const {
    if (isBlank())
        return Fit::Part;
    const std::string_view name = afterArticle(key);
    // A short query is in most texts of a large deck, and copying them all would be slow.
    if (name.size() < 2 * longestForm_ && name.starts_with(phrase_.front())) {
        const std::string letters = runTogether(name);
        if (letters == forms_.letters)
            return Fit::Whole;
        if (forms_.hasOtherNumber(letters))
            return Fit::OtherNumber;
    }
    if (startsWithLetters(name, phrase_) || startsWithLetters(key, phrase_))
        return Fit::Start;
    Fit worst = Fit::Words;
    for (const std::string& word : words_) {
        if (startsAWord(key, word))
            continue;
        if (key.find(word) == key.npos)
            return std::nullopt;
        worst = Fit::Part;
    }
    return worst;
}

std::optional<int> Query::misspelling(std::string_view key) const {
    const int allowed = distanceAllowed(characterCount(phrase_));
    const int distance = spellingDistance(phrase_, afterArticle(key), allowed);
    return distance <= allowed ? std::optional(distance) : std::nullopt;
}

bool Query::endsWith(std::string_view key) const {
    const std::string_view name = afterArticle(key);
    return phrase_.size() > name.size() && phrase_.ends_with(name) &&
           phrase_[phrase_.size() - name.size() - 1] == ' ';
}

std::vector<std::string> Query::clues() const {
    std::vector<std::string> clues = forms_.singulars;
    clues.insert(clues.end(), forms_.plurals.begin(), forms_.plurals.end());
    if (isBlank())
        return clues;
    const std::string& longest = *std::ranges::max_element(words_, {}, &std::string::size);
    std::erase_if(clues, [&](const std::string& form) { return form.find(longest) != form.npos; });
    clues.push_back(longest);
    return clues;
}

} // namespace twenty
