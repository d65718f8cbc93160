// Where a thing hangs in a tree. No reply on its way is made up, and none on another thing's: where
// one is lacking it is asked for, and if it stays unknown the thing is asked for by name.
//
//     Placing placing(tree, answers, "a tiger");
//     for (const Spot& spot : placing.spots(askTeacher))
//         edit.steps.emplace_back(placing.graftAt(spot, placing.firmestDifference(spot)));
#pragma once

#include <functional>

#include "knowledge/answers.hpp"
#include "knowledge/edit.hpp"

namespace twenty {

/// A question that is yes for one of two things and no for the other.
struct Distinction {
    std::string question;
    bool yesForThing = false;
};

/// As far as a thing's answers lead: to another thing, or to a question that it has no answer to.
struct Spot {
    Path path;
    NodeId node = noNode;
};

class Placing {
public:
    /// Gives the thing's answer to the question at a node, if it can be had.
    using AskFor = std::function<std::optional<bool>(NodeId question)>;

    /// `tree` and `answers` must outlive this, and the tree must not change.
    Placing(const Tree& tree, const Answers& answers, std::string_view thing)
        : tree_(tree), answers_(answers), thing_(thing) {}

    /// Where the answers lead from the end of `start`. Where one stays unknown near the top of a
    /// large tree they lead both ways, since most players would meet the thing's name there.
    std::vector<Spot> spots(const AskFor& askFor, const Path& start = {}) const;

    /// The same for a thing that must stand once.
    Spot spot(const AskFor& askFor, const Path& start = {}) const;

    /// Whether the thing stands there already.
    bool standsAt(const Spot& spot) const;

    bool isAskedOnWay(const Spot& spot, std::string_view question) const;

    /// Whether every thing at or beneath the spot is known to give the other answer, and no way to
    /// one would ask the question twice.
    bool tellsApart(const Spot& spot, const Distinction& distinction) const;

    /// Of the questions that the facts hold, the one that tells most firmly. Only at a thing.
    std::optional<Distinction> firmestDifference(const Spot& spot) const;

    /// The step that hangs the thing there: by `distinction`, or by name if there is none.
    Graft graftAt(const Spot& spot, const std::optional<Distinction>& distinction) const;

private:
    std::vector<Spot> descend(const AskFor& askFor, const Path& start, std::size_t most) const;
    bool isNearTop(NodeId id) const;

    const Tree& tree_;
    const Answers& answers_;
    std::string thing_;
};

/// Whether the question at `id` only asks for the one thing on its yes side, by name.
bool asksByName(const Tree& tree, NodeId id);

/// A `Placing::AskFor` for when there is nobody to ask: another thing is not the one that a
/// question names.
Placing::AskFor nobodyToAsk(const Tree& tree);

} // namespace twenty
