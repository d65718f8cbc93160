// Finds the items of an outline that hold two branches, by their names or by their places.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "formats/nested/outline.hpp"
#include "formats/nested/sides.hpp"

namespace twenty {

/// What lies in an item or anywhere inside it. Each kind includes the one before.
enum class Content : std::uint8_t { Nothing, Literal, Text, Wording };

/// By ItemId.
std::vector<Content> contentsOf(const Outline& outline);

/// A sound fork has both branches and nothing `extra`. One that is damaged is kept, so that the
/// refusal can quote its question.
struct Fork {
    ItemId first = noItem;
    ItemId second = noItem;
    ItemId extra = noItem; ///< A third branch, unless it proves to be the question's text.

    bool exists() const { return first != noItem || second != noItem; }
};

struct Forks {
    std::vector<Fork> at;  ///< By ItemId.
    std::size_t count = 0; ///< Of those with two branches or more.
};

/// The forks whose branches have opposite names, such as `ifYes` and `ifNo`.
Forks namedForks(const Outline& outline, const std::vector<Content>& contents, SideWords words);

/// The names that a question's two things may have. noItem stands for any name.
using BranchNames = std::array<NameId, 2>;

/// A few guesses at those names, the likeliest first.
std::vector<BranchNames> likelyBranchNames(const Outline& outline,
                                           const std::vector<Content>& contents);

/// The forks whose branches only follow one another: each is a fork, or has one of `names`.
Forks placedForks(const Outline& outline, const std::vector<Content>& contents, BranchNames names);

} // namespace twenty
