#include "editing/fact_steps.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "knowledge/naming.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

Votes negated(Votes votes) {
    return {-votes.yes, -votes.no};
}

// Which of the facts' things and questions stand in a tree.
struct Presence {
    Presence(const Facts& facts, const Tree& tree)
        : things(facts.things().size()), questions(facts.questions().size()) {
        forEachNode(tree, [&](NodeId id, const Path&) {
            const bool asks = tree.isQuestion(id);
            if (const auto text = (asks ? facts.questions() : facts.things()).find(tree.text(id)))
                (asks ? questions : things)[*text] = true;
        });
    }

    std::vector<bool> things;
    std::vector<bool> questions;
};

void addUnlessEmpty(Tally tally, Edit& edit, Tally::Kind kind = Tally::Kind::Upkeep) {
    tally.kind = kind;
    if (tally.plays != 0 || !tally.changes.empty())
        edit.steps.emplace_back(std::move(tally));
}

} // namespace

void moveThingFacts(const Facts& facts, std::string_view from, std::string_view to, Edit& edit) {
    const auto thing = facts.things().find(from);
    if (!thing || matchKey(from) == matchKey(to))
        return;
    Tally taken{std::string(from), -facts.plays(*thing), {}};
    Tally given{std::string(to), facts.plays(*thing), {}};
    const auto namesake = facts.things().find(to);
    if (facts.profile(*thing) != ThingProfile{} &&
        (!namesake || facts.profile(*namesake) == ThingProfile{}))
        given.profile = facts.profile(*thing);
    for (const Fact& fact : facts.about(*thing)) {
        taken.changes.push_back({facts.questions().text(fact.question), negated(fact.votes)});
        given.changes.push_back({facts.questions().text(fact.question), fact.votes});
    }
    addUnlessEmpty(std::move(taken), edit);
    if (!to.empty())
        addUnlessEmpty(std::move(given), edit);
}

void moveQuestionFacts(const Facts& facts, std::string_view from, std::string_view to, Edit& edit) {
    const auto question = facts.questions().find(from);
    if (!question || matchKey(from) == matchKey(to))
        return;
    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        const Votes votes = facts.votesAt(thing, *question);
        if (votes == Votes{})
            continue;
        Tally tally{facts.things().text(thing), 0, {{std::string(from), negated(votes)}}};
        if (!to.empty())
            tally.changes.push_back({std::string(to), votes});
        addUnlessEmpty(std::move(tally), edit);
    }
}

void alignFact(const Facts& facts, std::string_view thing, std::string_view question, bool yes,
               Edit& edit) {
    const Votes votes = facts.votes(thing, question);
    const std::int32_t lean = votes.yes - votes.no;
    if (yes ? lean < 0 : lean > 0)
        addUnlessEmpty({std::string(thing), 0, {{std::string(question), {-lean, lean}}}}, edit,
                       Tally::Kind::Correction);
}

void renameInQuestions(const Tree& tree, Path path, std::string_view to, Edit& edit) {
    const auto nodeAt = [&](const Path& way) {
        return tree.at(linkAt(tree, way).value_or(Link{}));
    };
    if (tree.isQuestion(nodeAt(path)))
        return;
    const std::string_view from = tree.text(nodeAt(path));
    while (!path.empty()) {
        auto things = thingsBeneath(tree, nodeAt(path), mostThingsNamed);
        if (things.size() > mostThingsNamed)
            return;
        path.pop_back();
        if (!onlyNames(trimmed(tree.text(nodeAt(path))), things))
            continue;
        std::ranges::replace(things, from, to);
        std::erase(things, std::string_view());
        if (!things.empty())
            edit.steps.emplace_back(Reword{tracedPlaceAt(tree, path), questionNaming(things)});
    }
}

void forgetWhatLeaves(const Deck& deck, Edit& edit) {
    const Facts& facts = deck.facts();
    if (facts.things().size() == 0)
        return;
    Deck trial({}, deck.tree());
    trial.apply(edit);
    const Presence before(facts, deck.tree());
    const Presence after(facts, trial.tree());

    std::vector<TextId> forgotten;
    for (TextId question = 0; question < facts.questions().size(); ++question) {
        if (!before.questions[question] || after.questions[question])
            continue;
        std::size_t knownOf = 0;
        for (TextId thing = 0; thing < facts.things().size() && knownOf < widelyKnown; ++thing)
            knownOf += after.things[thing] && facts.votesAt(thing, question) != Votes{} ? 1 : 0;
        if (knownOf < widelyKnown)
            forgotten.push_back(question);
    }

    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        const bool leaves = before.things[thing] && !after.things[thing];
        Tally tally{facts.things().text(thing), leaves ? -facts.plays(thing) : 0, {}};
        // Spelling out every thing of a large graded deck would take a phone's memory.
        if (!leaves && forgotten.empty())
            continue;
        for (const auto& [question, votes] : facts.about(thing))
            if (leaves || std::ranges::binary_search(forgotten, question))
                tally.changes.push_back({facts.questions().text(question), negated(votes)});
        addUnlessEmpty(std::move(tally), edit);
    }
}

} // namespace twenty
