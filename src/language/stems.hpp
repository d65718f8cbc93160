// What the forms of an English word have in common.
#pragma once

#include <string>
#include <string_view>

namespace twenty {

/// Equal for "fly", "flies" and "flying", for "mouse" and "mice", and for "color" and "colours". It
/// need not be a word itself, and is equal for a few that differ, such as "organ" and "organic", so
/// it can't tell whether two names are one thing. Needs one of `wordsOf`.
std::string stemOf(std::string_view word);

} // namespace twenty
