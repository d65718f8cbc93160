// How near a misspelling is to a word.
#pragma once

#include <cstddef>
#include <string_view>

namespace twenty {

/// How far `typed` is from `word`, or more than `most` if it is further than that. A slip that
/// keeps the sound, or swaps two letters, counts 1. Any other counts 2, or 3 at the very start.
/// Texts of under 2 or over 40 characters are always too far. Needs both in lower case.
int spellingDistance(std::string_view typed, std::string_view word, int most);

/// The distance up to which a name of so many characters may well be a misspelling.
int distanceAllowed(std::size_t characters);

} // namespace twenty
