// The edit by which a player puts right what a deck believes of a thing.
#pragma once

#include "editing/proposals.hpp"

namespace twenty {

/// Makes Smart mode believe `yes` of `thing`. If the way to it in the tree says otherwise, it also
/// moves to the other side of that question. Of a thing
/// in several places, the one at `place` moves, or by default the first whose way says otherwise.
Proposal proposeCorrection(const TreeIndex& index, std::string_view thing,
                           std::string_view question, bool yes, NodeId place = noNode);

/// Forgets all votes on `question` for `thing`. What its place in the tree says still holds.
Proposal proposeNotKnowing(const Deck& deck, std::string_view thing, std::string_view question);

} // namespace twenty
