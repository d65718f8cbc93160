#include "editing/picking/stock.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "knowledge/suggestions.hpp"
#include "knowledge/topics.hpp"
#include "language/articles.hpp"
#include "language/distance.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// Each search for a misspelling reads every name, so a list in another language must not ask for
// hundreds.
constexpr std::size_t mostSearches = 40;

std::vector<std::string_view> piecesOf(std::string_view text, std::string_view marks) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of(marks, start), text.size());
        if (const auto piece = trimmed(text.substr(start, end - start)); !piece.empty())
            pieces.push_back(piece);
    }
    return pieces;
}

std::optional<std::string> misspeltAs(Suggestions& search, const std::string& name) {
    search.lookFor(name, 3);
    while (!search.isDone())
        search.advance();
    const std::string typed = nameKey(name);
    const int allowed = distanceAllowed(typed.size());
    for (const std::string& found : search.best())
        if (spellingDistance(typed, nameKey(found), allowed) <= allowed)
            return found;
    return std::nullopt;
}

// The mean, over a thing's yeses, of how many of the list's things share them.
double likeness(const std::vector<Votes>& answers, const std::vector<std::size_t>& yesCounts) {
    double shared = 0;
    double yeses = 1;
    for (std::size_t question = 0; question < answers.size(); ++question) {
        if (leanOf(answers[question]) == true) {
            shared += static_cast<double>(yesCounts[question]);
            ++yeses;
        }
    }
    return shared / yeses;
}

} // namespace

Stock::Stock(const Deck& deck)
    : deck_(deck), places_(deck.tree()), questions_(deck.facts().questions()),
      index_(places_.things, deck.facts()) {
    forEachNode(deck.tree(), [&](NodeId id, const Path&) {
        if (deck.tree().isQuestion(id))
            questions_.add(deck.tree().text(id));
    });
}

std::vector<Votes> Stock::answersOf(TextId thing) const {
    std::vector<Votes> answers(questions_.size());
    for (const NodeId place : places_.places[thing]) {
        for (Link link = places_.links[place]; link.parent != noNode;
             link = places_.links[link.parent]) {
            if (const auto question = questions_.find(deck_.tree().text(link.parent)))
                (link.yes ? answers[*question].yes : answers[*question].no) = wholeVote;
        }
    }
    if (const auto known = facts().things().find(things().text(thing)))
        for (TextId question = 0; question < facts().questions().size(); ++question)
            if (const Votes votes = facts().votesAt(*known, question); votes != Votes{})
                answers[question] = votes;
    return answers;
}

ThingProfile Stock::profileOf(TextId thing) const {
    const auto known = facts().things().find(things().text(thing));
    return known ? facts().profile(*known) : ThingProfile{};
}

bool Stock::isIn(const Scope& scope, TextId thing) const {
    const auto known = facts().things().find(things().text(thing));
    return known ? isInScope(facts(), *known, scope) : scope.anyOf.empty();
}

std::vector<TextId> Stock::thingsIn(const Scope& scope) const {
    std::multimap<std::string, TextId> sorted;
    for (TextId thing = 0; thing < things().size(); ++thing) {
        if (!isIn(scope, thing))
            continue;
        const int obscurity = topOfScale - profileOf(thing).familiarity;
        sorted.emplace(std::to_string(obscurity) + searchKey(afterArticle(things().text(thing))),
                       thing);
    }
    std::vector<TextId> found;
    for (const auto& [order, thing] : sorted)
        found.push_back(thing);
    return found;
}

std::vector<TextId> Stock::thingsCalled(std::string_view name) const {
    // The deck's own spelling of "a turkey" leaves no doubt, where "Turkey" does.
    if (const auto exact = things().find(name); exact && afterArticle(name) != name)
        return {*exact};
    std::vector<TextId> found;
    for (const std::string& spelling : {std::string(name), matchKey(name)})
        for (const auto& [thing, match] : index_.find(spelling))
            if (match != Match::Near && std::ranges::count(found, thing) == 0)
                found.push_back(thing);
    return found;
}

std::string_view Stock::withoutBullet(std::string_view name) const {
    if (things().find(name))
        return name;
    for (const std::string_view bullet : {"- ", "* ", "•", "– ", "·"})
        if (name.starts_with(bullet))
            return trimmed(name.substr(bullet.size()));
    const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    const std::string_view rest = name.substr(digits);
    if (digits > 0 && (rest.starts_with(". ") || rest.starts_with(')') || rest.starts_with(".\t")))
        return trimmed(rest.substr(1));
    return digits > 0 && rest.starts_with('\t') ? trimmed(rest) : name;
}

std::vector<std::string_view> Stock::namesInLine(std::string_view line) const {
    // Some names hold a comma.
    if (line.size() <= longestListedName && line.find_first_of(";\t") == line.npos)
        for (const TextId thing : thingsCalled(line))
            if (std::ranges::count(things().text(thing), ',') == std::ranges::count(line, ','))
                return {line};
    std::vector<std::string_view> names = piecesOf(line, ",;\t");
    if (names.size() < 2 || !thingsCalled(names.back()).empty())
        return names;
    constexpr std::string_view joint = " and ";
    const std::string_view last = names.back();
    if (last.starts_with(joint.substr(1))) {
        names.back().remove_prefix(joint.size() - 1);
    } else if (const std::size_t at = last.find(joint); at != last.npos) {
        names.back() = last.substr(0, at);
        names.push_back(last.substr(at + joint.size()));
    }
    return names;
}

std::vector<std::string> Stock::namesIn(std::string_view text) const {
    std::vector<std::string> names;
    for (const std::string_view line : piecesOf(text, "\r\n")) {
        for (const std::string_view piece : namesInLine(withoutBullet(line))) {
            const std::string name = typedLine(piece);
            if (shortened(name, longestListedName) != name)
                throw std::length_error(
                    filledIn("$1 is too long for a name, which may have $2",
                             {inQuotes(name, 30), counted(longestListedName, "character")}));
            if (!name.empty())
                names.push_back(name);
            if (names.size() > mostListedNames)
                throw std::length_error(
                    filledIn("a list may have up to $1", {counted(mostListedNames, "name")}));
        }
    }
    return names;
}

std::vector<ListedThing> Stock::lookUp(const std::vector<std::string>& names) const {
    std::vector<std::size_t> yesCounts(questions_.size());
    for (const std::string& name : names) {
        if (const std::vector<TextId> found = thingsCalled(name); found.size() == 1) {
            const std::vector<Votes> answers = answersOf(found[0]);
            for (std::size_t question = 0; question < answers.size(); ++question)
                yesCounts[question] += leanOf(answers[question]) == true ? 1 : 0;
        }
    }
    std::vector<ListedThing> listed;
    std::set<TextId> taken;
    ThingIndex strangers;
    TextId strangerCount = 0;
    Suggestions search(deck_, Suggestions::Of::Things);
    for (const std::string& name : names) {
        const std::vector<TextId> found = thingsCalled(name);
        if (!found.empty()) {
            const TextId thing = std::ranges::max(
                found, {}, [&](TextId each) { return likeness(answersOf(each), yesCounts); });
            if (taken.insert(thing).second)
                listed.push_back({.name = name, .thing = thing, .isAmbiguous = found.size() > 1});
        } else if (!strangers.sureOf(name)) {
            strangers.add(name, strangerCount++);
            ListedThing& stranger = listed.emplace_back(ListedThing{name});
            if (const std::vector<NamedThing> near = index_.find(name); !near.empty())
                stranger.maybe = near[0].thing;
            else if (strangerCount <= mostSearches)
                if (const auto meant = misspeltAs(search, name))
                    stranger.maybe = things().find(*meant);
        }
    }
    return listed;
}

} // namespace twenty
