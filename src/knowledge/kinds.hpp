// Which things are kinds of which, by their profiles: a puppy is a dog, and so an animal.
#pragma once

#include <string>
#include <vector>

#include "knowledge/facts.hpp"

namespace twenty {

/// The things that are a kind of `kind`, or of one of those. Needs an id from `facts.things()`.
std::vector<TextId> thingsOfKind(const Facts& facts, TextId kind);

/// Its own emoji or, if it has none, that of its kind where it looks much the same: 🦉 for a barn
/// owl, but no 🏠 for a nest. Empty if neither will do.
std::string pictureOf(const Facts& facts, TextId thing);

} // namespace twenty
