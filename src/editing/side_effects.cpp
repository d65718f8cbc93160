#include "editing/side_effects.hpp"

#include <algorithm>

#include "editing/fact_steps.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

std::string named(std::string_view text) {
    return inQuotes(trimmed(text), 80);
}

std::size_t thingsWithVotesOn(const Facts& facts, std::string_view question) {
    const auto id = facts.questions().find(question);
    std::size_t count = 0;
    for (TextId thing = 0; id && thing < facts.things().size(); ++thing)
        count += facts.votesAt(thing, *id) != Votes{} ? 1 : 0;
    return count;
}

bool hasVotes(const Facts& facts, std::string_view text, bool isQuestion) {
    if (isQuestion)
        return thingsWithVotesOn(facts, text) > 0;
    const auto thing = facts.things().find(text);
    return thing && !facts.about(*thing).empty();
}

// The reply to `question` on the way to `id`, if it is asked there.
std::optional<bool> replyOnTheWay(const TreeIndex& index, NodeId id, std::string_view question) {
    const std::string key = matchKey(question);
    for (; index.parent(id) != noNode; id = index.parent(id))
        if (matchKey(index.branches().text(index.parent(id))) == key)
            return index.isFirst(id);
    return std::nullopt;
}

std::string changeOfAnswer(std::string_view thing, std::string_view question, bool yes) {
    return filledIn(yes ? "For $1, the answer to $2 will change from no to yes."
                        : "For $1, the answer to $2 will change from yes to no.",
                    {named(thing), named(question)});
}

std::size_t talliesThat(const Edit& edit, const auto& counts) {
    return static_cast<std::size_t>(std::ranges::count_if(edit.steps, [&](const Step& step) {
        const auto* tally = std::get_if<Tally>(&step);
        return tally != nullptr && counts(*tally);
    }));
}

std::string fateOfQuestion(const TreeIndex& index, NodeId removed, const Edit& edit) {
    const std::string_view question = index.branches().text(index.parent(removed));
    const auto standsElsewhere = [&](NodeId id) {
        return id != index.parent(removed) && !index.leadsTo(removed, id);
    };
    if (std::ranges::any_of(index.placesOf(index.parent(removed)), standsElsewhere))
        return filledIn("The question above it, $1, goes from here too, but is still asked "
                        "elsewhere.",
                        {named(question)});

    const Facts& facts = index.deck().facts();
    const auto id = facts.questions().find(question);
    const auto forgetsIt = [&](const Tally& tally) {
        return id && std::ranges::count(tally.changes, facts.questions().text(*id),
                                        &Tally::Change::question) > 0;
    };
    return filledIn(thingsWithVotesOn(facts, question) > talliesThat(edit, forgetsIt)
                        ? "The question above it, $1, leaves the tree, but Smart mode still asks "
                          "it."
                        : "The question above it, $1, goes too.",
                    {named(question)});
}

} // namespace

Sentences effectsOfRewording(const TreeIndex& index, std::string_view from, std::string_view to,
                             bool isQuestion, bool factsMove) {
    const Facts& facts = index.deck().facts();
    if (matchKey(from) == matchKey(to) ||
        (!hasVotes(facts, to, isQuestion) && index.nodesMatching(to, isQuestion).empty()))
        return {};
    return {filledIn(factsMove ? "The deck already has $2. $1 will become one with it, and their "
                                 "facts will merge."
                               : "The deck already has $2. This will become another place for it, "
                                 "and the facts of $1 will stay behind.",
                     {named(from), named(to)})};
}

Sentences effectsOfSwap(std::string_view question, std::size_t things) {
    if (things == 0)
        return {};
    return {filledIn("The answer to $1 will be reversed for $2, in Smart mode too.",
                     {named(question), counted(things, "thing")})};
}

Sentences effectsOfAdding(const TreeIndex& index, NodeId id, std::string_view thing,
                          std::string_view question, bool yesForThing) {
    const Branches& branches = index.branches();
    const Facts& facts = index.deck().facts();
    Sentences effects;
    if (leanOf(facts.votes(thing, question)) == !yesForThing)
        effects.push_back(changeOfAnswer(thing, question, yesForThing));

    const std::optional<bool> onTheWay = replyOnTheWay(index, id, question);
    const auto isContradicted = [&](NodeId node) {
        if (branches.isQuestion(node))
            return false;
        const std::optional<bool> said = leanOf(facts.votes(branches.text(node), question));
        return (said ? said : onTheWay) == yesForThing;
    };
    const auto count =
        static_cast<std::size_t>(std::ranges::count_if(index.subtree(id), isContradicted));
    if (count > 0 && !branches.isQuestion(id))
        effects.push_back(changeOfAnswer(branches.text(id), question, !yesForThing));
    else if (count > 0)
        effects.push_back(filledIn("This puts $1 on the wrong side of $2, by what the deck knows.",
                                   {counted(count, "thing"), named(question)}));
    return effects;
}

Sentences effectsOfRemoval(const TreeIndex& index, const std::vector<NodeId>& places,
                           const Edit& edit) {
    Sentences effects{places.size() == 1
                          ? fateOfQuestion(index, places[0], edit)
                          : "In each place, the question above it goes from there too."};
    std::size_t facts = 0;
    for (const Step& step : edit.steps)
        if (const auto* tally = std::get_if<Tally>(&step))
            facts += tally->changes.size();
    if (facts > 0)
        effects.push_back(filledIn("$1 will be forgotten.", {counted(facts, "fact")}));
    return effects;
}

Sentences effectsOfMoving(std::string_view thing, std::string_view neighbour,
                          std::string_view oldQuestion) {
    return {filledIn("$1 will move in the tree, to stand beside $2. The question now above it, $3, "
                     "will go from there.",
                     {named(thing), named(neighbour), named(oldQuestion)})};
}

} // namespace twenty
