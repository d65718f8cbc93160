#include "editing/corrections.hpp"

#include <utility>

#include "editing/fact_steps.hpp"
#include "editing/side_effects.hpp"
#include "game/smart_game.hpp"

namespace twenty {
namespace {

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

// Adds the move of `answer` to the other side of `fork`, if the facts can place it there.
void moveAcross(const TreeIndex& index, NodeId answer, NodeId fork, bool yes, Proposal& proposal) {
    const Deck& deck = index.deck();
    const Tree& tree = deck.tree();
    const std::string_view thing = tree.text(answer);
    if (!deck.facts().things().find(thing))
        return;
    NodeId target = tree.child(fork, yes);
    while (tree.isQuestion(target)) {
        const auto reply = leanOf(deck.facts().votes(thing, tree.text(target)));
        if (!reply)
            return;
        target = tree.child(target, *reply);
    }
    const auto difference = tellApart(deck.facts(), thing, tree.text(target));
    if (!difference || matchKey(difference->first) == matchKey(tree.text(fork)))
        return;

    Path path = index.pathTo(target);
    proposal.edit.steps.emplace_back(
        lesson(placeAt(tree, path), thing, difference->first, difference->second));
    proposal.edit.steps.emplace_back(Prune{index.placeOf(answer)});
    path.push_back(difference->second);
    if (index.parent(answer) == fork)
        path.erase(path.begin() + static_cast<std::ptrdiff_t>(index.depth(fork)));
    proposal.focus = std::move(path);
    proposal.sideEffects =
        effectsOfMoving(thing, tree.text(target), tree.text(index.parent(answer)));
}

} // namespace

Proposal proposeCorrection(const TreeIndex& index, std::string_view thing,
                           std::string_view question, bool yes, NodeId place) {
    Proposal proposal{.edit = correction(index.deck(), thing, question, yes),
                      .label = editLabel("correct $1", thing)};
    const std::string key = matchKey(question);
    const auto places = place == noNode ? index.nodesMatching(thing, false) : std::vector{place};
    for (const NodeId answer : places) {
        for (const NodeId step : index.trail(answer, index.depth(answer))) {
            const NodeId fork = index.parent(step);
            if (index.isFirst(step) != yes && matchKey(index.branches().text(fork)) == key) {
                moveAcross(index, answer, fork, yes, proposal);
                return proposal;
            }
        }
    }
    return proposal;
}

Proposal proposeNotKnowing(const Deck& deck, std::string_view thing, std::string_view question) {
    const Votes votes = deck.facts().votes(thing, question);
    const Tally tally{std::string(thing),
                      0,
                      {{std::string(question), {-votes.yes, -votes.no}}},
                      {},
                      Tally::Kind::Upkeep};
    return {{{tally}}, editLabel("forget a fact of $1", thing)};
}

} // namespace twenty
