#include "language/words.hpp"

#include <algorithm>
#include <cstdint>

#include "language/text.hpp"

namespace twenty {
namespace {

enum class Role : std::uint8_t { Letter, Word, Gap, Silent };

bool isDigit(char32_t code) {
    return code >= '0' && code <= '9';
}

Role roleOf(char32_t code) {
    const auto isIn = [&](char32_t first, char32_t last) { return code >= first && code <= last; };
    if (isIn('a', 'z') || isDigit(code))
        return Role::Letter;
    // Apostrophes, joiners and the marks that choose an emoji's style.
    if (std::u32string_view(U"'’‘ʼ\u200C\u200D\uFE0E\uFE0F").find(code) != std::string::npos)
        return Role::Silent;
    if (code == '+' || code == '#')
        return Role::Word;
    // The punctuation of Latin, Arabic, Indic and Chinese text.
    if (code < 0xC0 || code == 0x60C || code == 0x61F || code == 0x964 || isIn(0x2000, 0x206F) ||
        isIn(0x3000, 0x3002) || isIn(0x3008, 0x3011) || code == Character::invalid)
        return Role::Gap;
    // Thai and Lao; then symbols, kana, Chinese, and Korean, which joins particles to its words.
    return isIn(0xE00, 0xEFF) || code >= 0x2070 ? Role::Word : Role::Letter;
}

std::string wordsIn(std::string_view key) {
    std::string words;
    words.reserve(key.size());
    for (bool isAfterGap = false; !key.empty();) {
        const auto [code, bytes] = takeCharacter(key);
        const Role role = roleOf(code);
        if (role == Role::Silent)
            continue;
        if (role != Role::Gap && !words.empty() && (isAfterGap || role == Role::Word))
            words += ' ';
        if (role != Role::Gap)
            words += bytes;
        isAfterGap = role != Role::Letter;
    }
    return words;
}

} // namespace

std::string spacedWords(std::string key) {
    std::string words = wordsIn(key);
    return words.empty() ? std::move(key) : std::move(words);
}

std::string wordKey(std::string_view text) {
    return spacedWords(searchKey(text));
}

std::vector<std::string> wordsOf(std::string_view text) {
    const std::string words = wordsIn(searchKey(text));
    const std::vector<std::string_view> entries = entriesIn(words);
    return {entries.begin(), entries.end()};
}

std::string runTogether(std::string_view words) {
    std::string letters;
    letters.reserve(words.size());
    for (std::size_t at = 0; at < words.size(); ++at)
        if (words[at] != ' ' ||
            (at > 0 && at + 1 < words.size() && isDigit(words[at - 1]) && isDigit(words[at + 1])))
            letters += words[at];
    return letters;
}

std::vector<std::string_view> entriesIn(std::string_view list) {
    std::vector<std::string_view> entries;
    while (!list.empty()) {
        const std::string_view entry = list.substr(0, list.find(' '));
        list.remove_prefix(std::min(list.size(), entry.size() + 1));
        if (!entry.empty())
            entries.push_back(entry);
    }
    return entries;
}

} // namespace twenty
