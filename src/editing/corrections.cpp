#include "editing/corrections.hpp"

#include <utility>

#include "editing/fact_steps.hpp"
#include "editing/side_effects.hpp"
#include "game/smart/belief.hpp"
#include "game/smart_game.hpp"
#include "knowledge/placing.hpp"

namespace twenty {
namespace {

// Adds the move of `answer` to the other side of `fork`.
void moveAcross(const TreeIndex& index, NodeId answer, NodeId fork, bool yes, Proposal& proposal) {
    const Tree& tree = index.deck().tree();
    const std::string_view thing = tree.text(answer);
    Answers answers(index.deck().facts());
    // What only the tree said is kept as facts. It is upkeep, or each copy that made the same move
    // would hand it in as a player's reply.
    const auto keep = [&](NodeId of, NodeId step) {
        const std::string question(trimmed(tree.text(index.parent(step))));
        if (answers.of(tree.text(of), question))
            return;
        answers.add(tree.text(of), question, index.isFirst(step));
        const Votes votes = smart::votesOf(index.isFirst(step) ? Reply::Yes : Reply::No);
        proposal.edit.steps.emplace_back(
            Tally{std::string(tree.text(of)), 0, {{question, votes}}, {}, Tally::Kind::Upkeep});
    };
    for (NodeId step = answer; index.parent(step) != fork; step = index.parent(step))
        keep(answer, step);
    // The question above it goes too, and with it all that was said of the thing beside it.
    const NodeId above = index.parent(answer);
    const NodeId beside = tree.child(above, !index.isFirst(answer));
    if (!tree.isQuestion(beside) && !asksByName(tree, above))
        keep(beside, beside);
    const Placing placing(tree, answers, thing);
    Path path = index.pathTo(fork);
    path.push_back(yes);
    const Spot spot = placing.spot(nobodyToAsk(tree), path);
    path = spot.path;
    if (!placing.standsAt(spot)) {
        const Graft graft = placing.graftAt(spot, placing.firmestDifference(spot));
        path.push_back(graft.branchOnYes);
        proposal.edit.steps.emplace_back(graft);
    }
    proposal.edit.steps.emplace_back(Prune{index.placeOf(answer)});
    if (index.parent(answer) == fork)
        path.erase(path.begin() + static_cast<std::ptrdiff_t>(index.depth(fork)));
    proposal.focus = std::move(path);
    proposal.sideEffects =
        effectsOfMoving(thing, tree.text(spot.node), tree.text(index.parent(answer)));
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
