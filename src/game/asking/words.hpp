// Cuts text into words, and words down to what their forms have in common.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace twenty {

/// The words of `text`, without case, accents or what follows an apostrophe in English. Where a
/// script has no spaces, as in Chinese, each character is a word.
std::vector<std::string> wordsOf(std::string_view text);

/// Equal for the English forms of a word: "fly", "flies" and "flying", or "color" and "colours".
/// It need not be a word itself. Needs one of `wordsOf`.
std::string stemOf(std::string_view word);

/// Equal for English words that are made from one another, such as "rain" and "rainy", and for a
/// few that only look so. Needs a `stemOf`.
std::string rootOf(std::string_view stem);

/// How far `typed` is from `word`, or more than `most` if it is further than that. A slip that
/// keeps the sound, or swaps two letters, counts 1. Any other counts 2. Words that begin quite
/// differently, or have under 2 or over 31 bytes, are always too far.
int spellingDistance(std::string_view typed, std::string_view word, int most);

} // namespace twenty
