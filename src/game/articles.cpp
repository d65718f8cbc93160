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

std::string_view afterArticle(std::string_view thing) {
    constexpr std::size_t longestArticle = 4;
    const std::size_t space = thing.substr(0, longestArticle + 1).find(' ');
    if (space == thing.npos)
        return thing;
    const std::string word = matchKey(thing.substr(0, space));
    const bool isArticle = word == "a" || word == "an" || word == "the" || word == "some";
    return isArticle ? trimmed(thing.substr(space)) : thing;
}

std::string withoutArticle(std::string_view reply) {
    reply = trimmed(reply);
    while (!reply.empty() && isOneOf(".!", reply.back()))
        reply = trimmed(reply.substr(0, reply.size() - 1));
    return std::string(afterArticle(reply));
}

std::string withArticle(std::string_view thing) {
    if (afterArticle(thing) != thing)
        return std::string(thing);
    return std::string(startsWithVowelSound(thing) ? "an " : "a ").append(thing);
}

} // namespace twenty
