// How an English word sounds, roughly.
#pragma once

#include <string>
#include <string_view>

namespace twenty {

/// Equal for a word and the ways that a child might spell it by ear: "giraffe" and "jiraf", or
/// "teeth" and "teef". Vowels count only by where they stand. Needs one of `wordsOf`.
std::string soundOf(std::string_view word);

} // namespace twenty
