// Keeps a guess from going against what the player said, such as "a man" after yes to "famous".
#pragma once

#include <optional>

#include "game/smart/belief.hpp"

namespace twenty::smart {

/// The likeliest thing that denies no outright yes or no on what sort of thing it is, unless the
/// other replies show that to be a slip. Nothing if all things are ruled out.
std::optional<TextId> bestGuess(const Model& model, const Belief& belief);

} // namespace twenty::smart
