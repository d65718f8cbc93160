#include "game/name_finder.hpp"

#include <algorithm>

#include "game/articles.hpp"
#include "game/same_thing.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

// A shorter name and its plural are too often two words, as "u" and "us" are.
constexpr std::size_t shortestSingular = 2;

bool isDigit(char32_t code) {
    return code >= '0' && code <= '9';
}

std::string lettersOf(std::string_view name) {
    const std::string whole = matchKey(afterArticle(trimmed(name)));
    std::string key;
    bool isAfterGap = false;
    for (std::string_view rest = whole; !rest.empty();) {
        const auto [code, bytes] = takeCharacter(rest);
        if (!separatesWords(code)) {
            // "1.5" is not "15".
            if (isAfterGap && isDigit(code) && !key.empty() && isDigit(key.back()))
                key += ' ';
            key += bytes;
        }
        isAfterGap = separatesWords(code);
    }
    return key.empty() ? whole : key;
}

} // namespace

bool separatesWords(char32_t code) {
    if (code < 0x80)
        return !isDigit(code) && ((code | 0x20) < 'a' || (code | 0x20) > 'z') && code != '+' &&
               code != '#';
    return code < 0xC0 || (code >= 0x2000 && code < 0x2070) || (code >= 0x3000 && code < 0x3003);
}

void NameFinder::add(std::string_view name, TextId id) {
    idOfKey_.try_emplace(lettersOf(name), id);
}

std::optional<TextId> NameFinder::find(std::string_view name) const {
    const std::string key = lettersOf(name);
    if (const auto entry = idOfKey_.find(key); entry != idOfKey_.end())
        return entry->second;
    for (const auto formsOf : {singularsOf, pluralsOf})
        for (const std::string& form : formsOf(key))
            if (const auto entry = idOfKey_.find(form);
                entry != idOfKey_.end() && std::min(key.size(), form.size()) >= shortestSingular)
                return entry->second;
    return std::nullopt;
}

} // namespace twenty
