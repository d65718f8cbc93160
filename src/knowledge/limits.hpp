// The sizes past which a file or an edit is refused.
#pragma once

#include <cstddef>

namespace twenty {

inline constexpr std::size_t maxNodes = 2'000'000;
inline constexpr std::size_t maxFileBytes = std::size_t{128} << 20;
inline constexpr std::size_t maxLineCharacters = 10'000;

/// The longest text that a player may type: it leaves room on its line for any format's marker.
inline constexpr std::size_t maxTypedCharacters = maxLineCharacters - 100;

} // namespace twenty
