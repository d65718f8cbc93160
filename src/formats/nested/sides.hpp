// The words that tell a question's two branches apart.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace twenty {

/// First is yes among replies, and left among places.
enum class Side : std::uint8_t { None, First, Second };

/// Replies say which branch is yes. Places only keep the two in order.
enum class SideWords : std::uint8_t { Replies, Places };

/// The side that the whole of `value` names, as "Yes" or "left" does.
Side sideOfValue(std::string_view value, SideWords words);

/// The side of each of `names`. One has a side if another differs from it only by the opposite
/// word, as `ifYes` does from `ifNo`, or if its first word is yes or no. So `node` has none.
std::vector<Side> sidesOfNames(const std::vector<std::string_view>& names, SideWords words);

/// Whether `text` could name a thing: it has a letter, and is no reply and no spelling of null.
bool isWording(std::string_view text);

} // namespace twenty
