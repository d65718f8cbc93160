// Which things are kinds of which, by their profiles: a puppy is a dog, and so an animal.
#pragma once

#include <vector>

#include "knowledge/facts.hpp"

namespace twenty {

/// The things that are a kind of `kind`, or of one of those. Needs an id from `facts.things()`.
std::vector<TextId> thingsOfKind(const Facts& facts, TextId kind);

} // namespace twenty
