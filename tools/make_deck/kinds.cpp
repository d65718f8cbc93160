#include "kinds.hpp"

#include <set>

#include "language/articles.hpp"

namespace twenty {
namespace {

// For each item, the places of its kinds.
using Kinds = std::vector<std::set<std::size_t>>;

// A term is spelled as a name is, but for the article. Case counts: a robin is not Robin.
std::map<std::string_view, std::size_t> placesOfTerms(const std::vector<OutlineItem>& items) {
    std::map<std::string_view, std::size_t> places;
    for (std::size_t place = 0; place < items.size(); ++place) {
        if (items[place].isThing())
            places.emplace(afterArticle(items[place].name), place);
        for (const std::string& name : items[place].profile.otherNames)
            places.emplace(afterArticle(name), place);
    }
    return places;
}

// What a yes says that `thing` is. Where it may mean one of several kinds, it means the first,
// unless the thing's description names one.
std::vector<std::string_view> kindsMeant(const Description& meaning, const OutlineItem& thing) {
    std::vector<std::string_view> plain;
    std::vector<std::string_view> ways;
    for (const Term& term : meaning.terms)
        if (term.relation == Relation::Is && term.grade != Grade::No)
            (term.isKind() ? plain : ways).emplace_back(term.word);
    const auto namesOne = [&](const Term& term) {
        return term.isKind() && std::ranges::count(ways, term.word) > 0;
    };
    if (plain.empty() && !ways.empty() && std::ranges::none_of(thing.description.terms, namesOne))
        return {ways.front()};
    return plain;
}

Kinds statedKinds(const std::vector<OutlineItem>& items, const SourceQuestions& questions) {
    const std::vector<TextId> asked = kindQuestions(questions);
    const auto places = placesOfTerms(items);
    Kinds kinds(items.size());
    for (std::size_t place = 0; place < items.size(); ++place) {
        const OutlineItem& thing = items[place];
        const auto add = [&](std::string_view word) {
            // A denial shows that the word has another sense here, as "star" has for an actor.
            if (const auto kind = places.find(word);
                kind != places.end() && kind->second != place &&
                denials(thing, items[kind->second], asked, questions).empty())
                kinds[place].insert(kind->second);
        };
        if (thing.beneath)
            kinds[place].insert(*thing.beneath);
        for (const Term& term : thing.description.terms)
            if (term.isKind())
                add(term.word);
        for (TextId question = 0; question < questions.size(); ++question)
            if (thing.leansToYes(question) && thing.isIn(questions[question].profile.scope))
                std::ranges::for_each(kindsMeant(questions[question].meaning, thing), add);
    }
    return kinds;
}

bool leadsTo(const Kinds& kinds, std::size_t from, std::size_t to) {
    std::set<std::size_t> seen{from};
    for (std::vector<std::size_t> open{from}; !open.empty();) {
        const std::size_t next = open.back();
        open.pop_back();
        for (const std::size_t kind : kinds[next])
            if (seen.insert(kind).second)
                open.push_back(kind);
    }
    return seen.contains(to);
}

} // namespace

std::vector<TextId> kindQuestions(const SourceQuestions& questions) {
    std::vector<TextId> found;
    for (TextId question = 0; question < questions.size(); ++question)
        if (std::ranges::any_of(questions[question].meaning.terms, &Term::isKind))
            found.push_back(question);
    return found;
}

std::vector<TextId> denials(const OutlineItem& thing, const OutlineItem& kind,
                            const std::vector<TextId>& asked, const SourceQuestions& questions) {
    std::vector<TextId> found;
    for (const TextId question : asked)
        if (kind.grades[question] == Grade::Yes && thing.grades[question] == Grade::No &&
            thing.isIn(questions[question].profile.scope))
            found.push_back(question);
    return found;
}

void giveKinds(std::vector<OutlineItem>& items, const SourceQuestions& questions) {
    Kinds kinds = statedKinds(items, questions);
    for (std::size_t place = 0; place < items.size(); ++place) {
        for (const std::size_t kind : std::set(kinds[place])) {
            kinds[place].erase(kind);
            if (items[place].isThing() && !leadsTo(kinds, place, kind)) {
                kinds[place].insert(kind);
                items[place].profile.kinds.push_back(items[kind].name);
            }
        }
    }
}

} // namespace twenty
