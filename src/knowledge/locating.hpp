// Finds the node that a Place names, in a tree that may have changed since.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "knowledge/edit.hpp"

namespace twenty {

/// A place keeps no more questions than this, so that its record stays small at any depth.
inline constexpr std::size_t mostQuestionsAbove = 64;

/// A hash of the bytes of `text`: never negative, and the same in every release.
std::int32_t fingerprintOf(std::string_view text);

/// What `Place::questionsAbove` holds for the node at `path`, which must be in the tree.
std::vector<std::int32_t> questionsAbove(const Tree& tree, const Path& path);

struct Located {
    Path path;
    Link link;
};

/// As far along `path` as the tree goes.
Located follow(const Tree& tree, const Path& path);

/// Where several nodes could be the one that has moved, a lesson may go to any of them, but a step
/// that takes something away must not guess.
enum class Doubt : std::uint8_t { TakeFirst, GiveUp };

/// Looks at the place's path, then beneath it, then anywhere. Nothing if the node is gone.
std::optional<Located> locate(const Tree& tree, const Place& place, Doubt doubt = Doubt::GiveUp);

/// The node that `step` names, or null if it is not a step on a tree.
const Place* placeIn(const Step& step);

} // namespace twenty
