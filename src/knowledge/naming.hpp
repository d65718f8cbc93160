// The question of last resort, for things that nothing else is known to tell from their neighbours.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace twenty {

/// More than this many names make a question hard to read.
inline constexpr std::size_t mostThingsNamed = 5;

/// "Is it an owl?" or "Is it an owl, a bat or a moth?". Needs at least one thing.
std::string questionNaming(const std::vector<std::string_view>& things);

/// Whether `question` is the one for `things`, in any order and however often it was rephrased.
bool onlyNames(std::string_view question, std::vector<std::string_view> things);

/// The same question in other words, for a way that has asked it already.
std::string rephrased(std::string naming);

} // namespace twenty
