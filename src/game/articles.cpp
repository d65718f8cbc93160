#include "game/articles.hpp"

#include <algorithm>
#include <initializer_list>

#include "knowledge/text.hpp"

namespace twenty {
namespace {

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](auto start) { return text.starts_with(start); });
}

bool isOneOf(std::string_view letters, char letter) {
    return letters.find(letter) != letters.npos;
}

// The bytes taken by a leading article and the space after it, or 0.
std::size_t articleLength(std::string_view text) {
    const std::size_t space = text.find(' ');
    if (space == text.npos)
        return 0;
    const std::string word = matchKey(text.substr(0, space));
    return word == "a" || word == "an" || word == "the" ? space + 1 : 0;
}

// The sound decides, not the letter.
bool startsWithVowelSound(std::string_view thing) {
    const std::string key = searchKey(thing) + ' ';
    if (key.size() > 1 && isOneOf("- ", key[1])) // A letter said by its name: an x-ray, a u-boat.
        return isOneOf("aefhilmnorsx8", key[0]);
    if (startsWithAny(key, {"hour", "honest", "honor", "honour", "heir", "unid", "unim", "unin"}))
        return true;
    if (startsWithAny(key,
                      {"eu",  "ewe", "one ", "one-", "once", "ouija", "ufo", "uga", "uk",  "uni",
                       "ura", "uri", "uro",  "usa",  "use",  "usu",   "ute", "uti", "uto", "uak"}))
        return false;
    return isOneOf("aeiou8", key[0]);
}

} // namespace

std::string withoutArticle(std::string_view reply) {
    reply = trimmed(reply);
    while (!reply.empty() && isOneOf(".!", reply.back()))
        reply = trimmed(reply.substr(0, reply.size() - 1));
    return std::string(trimmed(reply.substr(articleLength(reply))));
}

std::string withArticle(std::string_view thing) {
    if (articleLength(thing) > 0)
        return std::string(thing);
    return std::string(startsWithVowelSound(thing) ? "an " : "a ").append(thing);
}

} // namespace twenty
