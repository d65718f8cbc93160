#include "app/tree/query.hpp"

#include <algorithm>
#include <functional>

#include "game/articles.hpp"
#include "knowledge/heap_sort.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

bool isAmong(std::u32string_view marks, char32_t code) {
    return marks.find(code) != std::u32string_view::npos;
}

std::string_view withoutPunctuation(std::string_view word) {
    constexpr std::u32string_view marks = U"?!.,;:\"()“”„«»¿¡؟。";
    while (!word.empty() && isAmong(marks, firstCharacter(word).code))
        takeCharacter(word);
    while (!word.empty() && isAmong(marks, lastCharacter(word).code))
        word.remove_suffix(lastCharacter(word).bytes.size());
    return word;
}

std::vector<std::string> wordsOf(std::string_view key) {
    std::vector<std::string> words(1);
    for (std::string_view rest = afterArticle(key); !rest.empty();) {
        const auto [code, bytes] = takeCharacter(rest);
        if (isAmong(U" -‐–—", code))
            words.emplace_back();
        else
            words.back() += bytes;
    }
    for (std::string& word : words)
        word = std::string(withoutPunctuation(word));
    std::erase(words, "");
    if (words.empty() && !key.empty())
        words.emplace_back(key);
    return words;
}

std::string joined(const std::vector<std::string>& words) {
    std::string phrase;
    for (const std::string& word : words)
        phrase.append(phrase.empty() ? "" : " ").append(word);
    return phrase;
}

} // namespace

Query::Query(std::string_view typed) : words_(wordsOf(keyOf(typed))), phrase_(joined(words_)) {
    heapSort(words_, std::greater(), [](const auto& word) { return word.size(); });
}

std::string Query::keyOf(std::string_view text) {
    std::string key = searchKey(text);
    for (const std::string_view apostrophe : {"'", "’", "‘", "ʼ"})
        for (auto at = key.find(apostrophe); at != key.npos; at = key.find(apostrophe, at))
            key.erase(at, apostrophe.size());
    return key;
}

bool Query::isIn(std::string_view key) const {
    return std::ranges::all_of(words_,
                               [&](const auto& word) { return key.find(word) != key.npos; });
}

bool Query::isAllOf(std::string_view key) const {
    // A short query is in most texts of a large deck, and taking them all apart would be slow.
    constexpr std::size_t roomForArticleAndMarks = 8;
    if (key.size() > phrase_.size() + roomForArticleAndMarks)
        return false;
    const std::string_view bare = withoutPunctuation(afterArticle(key));
    return bare.size() == phrase_.size() && joined(wordsOf(key)) == phrase_;
}

} // namespace twenty
