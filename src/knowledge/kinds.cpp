#include "knowledge/kinds.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "knowledge/grade.hpp"
#include "language/articles.hpp"

namespace twenty {
namespace {

// How many opposite answers a thing and its kind may have, and still look alike. A name such as
// "a snowy owl" says that they do.
constexpr std::size_t mostOpposed = 2;
constexpr std::size_t mostOpposedIfNamedAfter = 6;

// A person, a character or a place has a face of its own.
bool isProperName(std::string_view name) {
    return !name.empty() && name.front() >= 'A' && name.front() <= 'Z';
}

// 👒 stands for a hat, but is a picture of a sun hat.
bool picturesAnother(const Facts& facts, TextId kind) {
    for (TextId other = 0; other < facts.things().size(); ++other)
        if (other != kind && facts.profile(other).picture == facts.profile(kind).picture)
            return true;
    return false;
}

std::size_t opposedAnswers(const Facts& facts, TextId one, TextId other) {
    std::size_t opposed = 0;
    for (const auto& [question, votes] : facts.about(one)) {
        const auto own = gradeOf(votes);
        const auto others = gradeOf(facts.votesAt(other, question));
        opposed += own && others && std::min(*own, *others) < Grade::Sometimes &&
                   std::max(*own, *others) > Grade::Sometimes;
    }
    return opposed;
}

} // namespace

std::vector<TextId> thingsOfKind(const Facts& facts, TextId kind) {
    std::unordered_map<std::string_view, std::vector<TextId>> beneath;
    for (TextId thing = 0; thing < facts.things().size(); ++thing)
        for (const std::string& name : facts.profile(thing).kinds)
            beneath[name].push_back(thing);

    std::vector<char> isFound(facts.things().size());
    std::vector<TextId> found{kind};
    isFound[kind] = 1;
    for (std::size_t next = 0; next < found.size(); ++next)
        for (const TextId thing : beneath[facts.things().text(found[next])])
            if (std::exchange(isFound[thing], 1) == 0)
                found.push_back(thing);
    found.erase(found.begin());
    return found;
}

std::string pictureOf(const Facts& facts, TextId thing) {
    const ThingProfile& own = facts.profile(thing);
    if (!own.picture.empty() || isProperName(facts.things().text(thing)))
        return own.picture;
    for (const std::string& name : own.kinds) {
        const auto kind = facts.things().find(name);
        if (!kind || facts.profile(*kind).picture.empty() || picturesAnother(facts, *kind))
            continue;
        const bool isNamedAfter = facts.things().text(thing).ends_with(afterArticle(name));
        if (opposedAnswers(facts, thing, *kind) <=
            (isNamedAfter ? mostOpposedIfNamedAfter : mostOpposed))
            return facts.profile(*kind).picture;
    }
    return {};
}

} // namespace twenty
