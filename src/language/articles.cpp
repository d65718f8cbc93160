#include "language/articles.hpp"

#include <algorithm>
#include <initializer_list>

#include "language/text.hpp"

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
    const auto isLetter = [](char byte, char lower) { return (byte | 0x20) == lower; };
    for (const std::string_view article : {"a", "an", "the", "some"})
        if (thing.size() > article.size() && thing[article.size()] == ' ' &&
            std::ranges::equal(thing.substr(0, article.size()), article, isLetter))
            return trimmed(thing.substr(article.size()));
    return thing;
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
