#include "app/explore/thing_facts.hpp"

#include <utility>

#include "game/smart_game.hpp"
#include "knowledge/phrases.hpp"

namespace twenty {
namespace {

std::optional<bool> lean(Votes votes) {
    return votes.yes == votes.no ? std::nullopt : std::optional(votes.yes > votes.no);
}

// The question that most firmly tells two things apart, and its answer for `thing`.
std::optional<std::pair<std::string, bool>> tellApart(const Facts& facts, std::string_view thing,
                                                      std::string_view other) {
    std::optional<std::pair<std::string, bool>> best;
    double firmest = 0;
    for (const Fact& fact : facts.about(*facts.things().find(thing))) {
        const std::string& question = facts.questions().text(fact.question);
        const Votes theirs = facts.votes(other, question);
        const double opposition =
            static_cast<double>(fact.votes.yes - fact.votes.no) * (theirs.no - theirs.yes);
        if (opposition > firmest) {
            firmest = opposition;
            best = {question, fact.votes.yes > fact.votes.no};
        }
    }
    return best;
}

// Appends the steps that move `answer` to the other side of `fork`, and returns its new path.
std::optional<Path> refile(const Deck& deck, const TreeIndex& index, NodeId answer, NodeId fork,
                           bool yes, Edit& edit) {
    const Tree& tree = deck.tree();
    const std::string_view thing = tree.text(answer);
    if (!deck.facts().things().find(thing))
        return std::nullopt;
    NodeId target = tree.child(fork, yes);
    while (tree.isQuestion(target)) {
        const auto reply = lean(deck.facts().votes(thing, tree.text(target)));
        if (!reply)
            return std::nullopt;
        target = tree.child(target, *reply);
    }
    const auto difference = tellApart(deck.facts(), thing, tree.text(target));
    if (!difference || matchKey(difference->first) == matchKey(tree.text(fork)))
        return std::nullopt;

    Path path = index.pathTo(target);
    edit.steps.emplace_back(
        lesson(placeAt(tree, path), thing, difference->first, difference->second));
    edit.steps.emplace_back(Prune{placeAt(tree, index.pathTo(answer))});
    path.push_back(difference->second);
    if (index.parent(answer) == fork)
        path.erase(path.begin() + static_cast<std::ptrdiff_t>(index.depth(fork)));
    return path;
}

// For each node, how many places of the thing at `answer` it is or leads to.
std::vector<std::int32_t> placesBeneath(const Deck& deck, const TreeIndex& index, NodeId answer) {
    std::vector<std::int32_t> counts(deck.tree().idLimit());
    for (const NodeId place : Editor(deck, index).placesOf(answer))
        counts[place] = 1;
    for (std::size_t order = index.nodes().size(); order-- > 1;)
        counts[index.parent(index.nodes()[order])] += counts[index.nodes()[order]];
    return counts;
}

} // namespace

std::optional<bool> ThingFact::answer() const {
    return lean(said != Votes{} ? said : places);
}

std::string ThingFact::source() const {
    if (said == Votes{} && places.yes > 0 && places.no > 0)
        return "Yes in " + counted(places.yes, "place") + ", no in " + withCommas(places.no);
    if (said == Votes{})
        return isKnown() ? "From its place in the tree" : "Not known";
    const double share = said.yes / (static_cast<double>(said.yes) + said.no);
    std::string text = withCommas(static_cast<std::size_t>(share * 100 + 0.499)) + "% say yes";
    if (answer() && (*answer() ? places.no : places.yes) > 0)
        text += *answer() ? ", but the tree says no" : ", but the tree says yes";
    return text;
}

std::vector<ThingFact> factsAbout(const Deck& deck, const TreeIndex& index, NodeId answer,
                                  std::string_view filter) {
    const Tree& tree = deck.tree();
    TextTable questions;
    std::vector<ThingFact> all;
    const auto rowOf = [&](std::string_view question) -> ThingFact& {
        const TextId row = questions.add(question);
        if (row == all.size())
            all.push_back({questions.text(row)});
        return all[row];
    };

    for (const NodeId id : index.trail(answer, index.depth(answer)))
        rowOf(tree.text(index.parent(id)));
    const std::vector<std::int32_t> beneath = placesBeneath(deck, index, answer);
    for (const NodeId id : index.nodes().subspan(1)) {
        if (beneath[id] > 0) {
            Votes& places = rowOf(tree.text(index.parent(id))).places;
            (index.isFirst(id) ? places.yes : places.no) += beneath[id];
        }
    }

    const Facts& facts = deck.facts();
    if (const auto thing = facts.things().find(tree.text(answer)))
        for (const Fact& fact : facts.about(*thing))
            rowOf(facts.questions().text(fact.question)).said = fact.votes;
    std::vector<bool> listed(facts.questions().size());
    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        for (const Fact& fact : facts.about(thing)) {
            if (!listed[fact.question])
                rowOf(facts.questions().text(fact.question));
            listed[fact.question] = true;
        }
    }
    for (const NodeId id : index.nodes())
        if (tree.isQuestion(id))
            rowOf(tree.text(id));

    if (const std::string wanted = searchKey(filter); !wanted.empty())
        std::erase_if(all, [&](const ThingFact& row) {
            return searchKey(row.question).find(wanted) == std::string::npos;
        });
    return all;
}

Proposal correctFact(const Deck& deck, const TreeIndex& index, NodeId answer,
                     std::string_view question, bool yes) {
    const Branches& branches = index.branches();
    Proposal proposal{.edit = correction(deck, branches.text(answer), question, yes),
                      .label = editLabel("correct", branches.text(answer))};
    const std::string key = matchKey(question);
    for (const NodeId id : index.trail(answer, index.depth(answer))) {
        if (index.isFirst(id) != yes && matchKey(branches.text(index.parent(id))) == key) {
            proposal.focus = refile(deck, index, answer, index.parent(id), yes, proposal.edit);
            break;
        }
    }
    return proposal;
}

} // namespace twenty
