// Chooses the questions of a small deck: those of its tree, and some more for Smart mode and You
// guess.
#pragma once

#include <string>
#include <vector>

#include "editing/picking/stock.hpp"
#include "knowledge/sorting_ranks.hpp"

namespace twenty {

/// Goes by the ids of the stock, which must outlive it.
class QuestionChooser {
public:
    QuestionChooser(const Stock& stock, const SortingRanks& ranks, std::vector<TextId> things);

    /// A shallow tree of the things. Needs one at least.
    Tree tree() const;

    /// Questions that `tree` doesn't ask, best first. They part the things that it parts least.
    std::vector<TextId> beyond(const Tree& tree) const;

    /// A few questions that are yes for `thing` and seldom for others, likeliest to tell it from a
    /// stranger first.
    std::vector<TextId> marksOf(TextId thing) const;

private:
    Tree treeWith(double weightOfHandicaps) const;

    const Stock& stock_;
    std::vector<TextId> things_;
    std::vector<int> handicaps_; // By question, in hundredths of a perfect split.
};

/// Yes or no, if at least three quarters of the votes say so.
std::optional<bool> firmAnswer(Votes votes);

} // namespace twenty
