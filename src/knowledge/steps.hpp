// How each step of an Edit changes its part of a deck. Only Deck::apply calls these. Each appends
// to `undo` the steps that reverse it, last one first, and appends none if it doesn't fit.
#pragma once

#include "knowledge/edit.hpp"
#include "knowledge/name_tree.hpp"

namespace twenty {

void applyStep(Tree& tree, const Graft& graft, std::vector<Step>& undo);
void applyStep(Tree& tree, const Prune& prune, std::vector<Step>& undo);
void applyStep(Tree& tree, const Reword& reword, std::vector<Step>& undo);
void applyStep(Tree& tree, const SwapBranches& swap, std::vector<Step>& undo);
void applyStep(Facts& facts, const Tally& tally, std::vector<Step>& undo);
void applyStep(NameTree& names, const InsertName& insert, std::vector<Step>& undo);
void applyStep(NameTree& names, const RemoveName& remove, std::vector<Step>& undo);
void applyStep(NameTree& names, const ReorderNames& reorder, std::vector<Step>& undo);

} // namespace twenty
