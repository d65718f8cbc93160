#include "game/same_thing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/articles.hpp"
#include "game/wording.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

using Ending = std::pair<std::string_view, std::string_view>; // Of a plural, and of its singular.
constexpr std::array<Ending, 13> endings{{{"s", ""},
                                          {"es", ""},
                                          {"ies", "y"},
                                          {"ves", "f"},
                                          {"ves", "fe"},
                                          {"ice", "ouse"},
                                          {"eese", "oose"},
                                          {"eeth", "ooth"},
                                          {"eet", "oot"},
                                          {"men", "man"},
                                          {"children", "child"},
                                          {"people", "person"},
                                          {"i", "us"}}};

bool isPluralOf(std::string_view plural, std::string_view singular) {
    return std::ranges::any_of(endings, [&](const Ending& ending) {
        return plural.ends_with(ending.first) && singular.ends_with(ending.second) &&
               plural.substr(0, plural.size() - ending.first.size()) ==
                   singular.substr(0, singular.size() - ending.second.size());
    });
}

std::vector<std::string> withOtherEndings(std::string_view word, std::string_view Ending::* from,
                                          std::string_view Ending::* to) {
    std::vector<std::string> forms;
    for (const Ending& ending : endings)
        if (const std::string_view old = ending.*from; word.ends_with(old))
            forms.emplace_back(word.substr(0, word.size() - old.size())).append(ending.*to);
    return forms;
}

std::string bareKey(std::string_view name) {
    return matchKey(withoutArticle(name));
}

} // namespace

bool differInNumber(std::string_view one, std::string_view other) {
    return isPluralOf(one, other) || isPluralOf(other, one);
}

std::vector<std::string> singularsOf(std::string_view plural) {
    return withOtherEndings(plural, &Ending::first, &Ending::second);
}

std::vector<std::string> pluralsOf(std::string_view singular) {
    return withOtherEndings(singular, &Ending::second, &Ending::first);
}

std::vector<TextId> thingsCalled(std::string_view name, const TextTable& things,
                                 const Facts& facts) {
    const std::string wanted = bareKey(name);
    const auto fits = [&](const std::string& known) {
        const std::string key = bareKey(known);
        return !key.empty() && !wanted.empty() && (key == wanted || differInNumber(key, wanted));
    };
    std::vector<TextId> found;
    const auto add = [&](std::optional<TextId> thing) {
        if (thing && std::ranges::find(found, *thing) == found.end())
            found.push_back(*thing);
    };
    add(things.find(name));
    for (TextId thing = 0; thing < things.size(); ++thing)
        if (fits(things.text(thing)))
            add(thing);
    for (TextId thing = 0; thing < facts.things().size(); ++thing)
        if (std::ranges::any_of(facts.profile(thing).otherNames, fits))
            add(things.find(facts.things().text(thing)));
    return found;
}

std::string storedName(std::string_view typed, Style style) {
    typed = trimmed(typed);
    std::string bare = withoutArticle(typed);
    // The last stop of "U.S.A." belongs to it.
    const bool endsInInitial = bare.size() > 1 && bare[bare.size() - 2] == '.';
    if (bare.empty() || endsInInitial)
        return std::string(typed);
    if (wordingOf(style).usesArticles)
        return bare;
    std::string article(typed.substr(0, typed.size() - afterArticle(typed).size()));
    // A phone's keyboard gives the capital of "A llama", and the player that of "The Hague".
    if (!article.empty() && bare[0] >= 'a' && bare[0] <= 'z')
        article = matchKey(article) + ' ';
    return article + bare;
}

} // namespace twenty
