#include "knowledge/placing.hpp"

#include <algorithm>
#include <cstdlib>

#include "knowledge/naming.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr std::size_t nodesInLargeTree = 1'000;
constexpr std::size_t branchesNearTop = 32;
constexpr std::size_t mostSpots = 16;

} // namespace

bool asksByName(const Tree& tree, NodeId id) {
    const NodeId answer = tree.child(id, true);
    return !tree.isQuestion(answer) && onlyNames(trimmed(tree.text(id)), {tree.text(answer)});
}

Placing::AskFor nobodyToAsk(const Tree& tree) {
    return
        [&tree](NodeId id) { return asksByName(tree, id) ? std::optional(false) : std::nullopt; };
}

bool Placing::isNearTop(NodeId id) const {
    const std::size_t share = tree_.size() / 2 / branchesNearTop;
    return tree_.size() >= nodesInLargeTree && thingsBeneath(tree_, id, share).size() > share;
}

// The spots take their steps in turn, so that they share what there is time to ask.
std::vector<Spot> Placing::descend(const AskFor& askFor, const Path& start,
                                   std::size_t most) const {
    std::vector<Spot> going{{start, tree_.at(linkAt(tree_, start).value_or(Link{}))}};
    std::vector<Spot> stopped;
    const auto goOn = [&](Spot spot, bool yes) {
        spot.path.push_back(yes);
        spot.node = tree_.child(spot.node, yes);
        going.push_back(std::move(spot));
    };
    while (!going.empty()) {
        Spot spot = std::move(going.front());
        going.erase(going.begin());
        const bool asks = tree_.isQuestion(spot.node);
        std::optional<bool> yes = asks ? answers_.of(thing_, tree_.text(spot.node)) : std::nullopt;
        if (asks && !yes)
            yes = askFor(spot.node);
        if (yes) {
            goOn(std::move(spot), *yes);
        } else if (asks && going.size() + stopped.size() + 1 < most && isNearTop(spot.node)) {
            goOn(spot, true);
            goOn(std::move(spot), false);
        } else {
            stopped.push_back(std::move(spot));
        }
    }
    return stopped;
}

std::vector<Spot> Placing::spots(const AskFor& askFor, const Path& start) const {
    return descend(askFor, start, mostSpots);
}

Spot Placing::spot(const AskFor& askFor, const Path& start) const {
    return descend(askFor, start, 1).front();
}

bool Placing::standsAt(const Spot& spot) const {
    return !tree_.isQuestion(spot.node) && matchKey(tree_.text(spot.node)) == matchKey(thing_);
}

bool Placing::isAskedOnWay(const Spot& spot, std::string_view question) const {
    const std::string key = matchKey(question);
    NodeId id = tree_.root();
    for (const bool yes : spot.path) {
        if (matchKey(tree_.text(id)) == key)
            return true;
        id = tree_.child(id, yes);
    }
    return false;
}

bool Placing::tellsApart(const Spot& spot, const Distinction& distinction) const {
    const auto& [question, yes] = distinction;
    if (answers_.of(thing_, question) != yes)
        return false;
    const std::string key = matchKey(question);
    const auto stands = findNode(tree_, spot.node, [&, &asked = question, no = !yes](NodeId id) {
        return tree_.isQuestion(id) ? matchKey(tree_.text(id)) == key
                                    : answers_.of(tree_.text(id), asked) != no;
    });
    return !stands && !isAskedOnWay(spot, question);
}

std::optional<Distinction> Placing::firmestDifference(const Spot& spot) const {
    const Facts& facts = answers_.facts();
    const auto other = facts.things().find(tree_.text(spot.node));
    if (tree_.isQuestion(spot.node) || !other)
        return std::nullopt;
    const auto own = facts.things().find(thing_);
    const auto margin = [](Votes votes) { return std::abs(double{0} + votes.yes - votes.no); };
    std::optional<Distinction> best;
    double firmest = 0;
    for (const auto& [question, votes] : facts.about(*other)) {
        const double ownMargin = own ? margin(facts.votesAt(*own, question)) : 0;
        const double firmness = margin(votes) * (ownMargin > 0 ? ownMargin : wholeVote);
        Distinction distinction{facts.questions().text(question), votes.no > votes.yes};
        if (firmness > firmest && tellsApart(spot, distinction)) {
            firmest = firmness;
            best = std::move(distinction);
        }
    }
    return best;
}

Graft Placing::graftAt(const Spot& spot, const std::optional<Distinction>& distinction) const {
    Distinction by = distinction.value_or(Distinction{questionNaming({thing_}), true});
    while (!distinction && isAskedOnWay(spot, by.question))
        by.question = rephrased(by.question);
    return lesson(placeAt(tree_, spot.path), thing_, by.question, by.yesForThing);
}

} // namespace twenty
