// Picks the share links out of a text, such as a page of messages from a class.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace twenty {

/// Those of base64url, in order.
inline constexpr std::string_view linkDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

struct SharedLink {
    std::string label;  ///< What stands before it on its line, such as a name, or else "link 3".
    std::string packed; ///< What follows `#deck=`.
};

/// None for a deck's own file, whatever its texts say. Links are numbered from `first`.
std::vector<SharedLink> sharedLinksIn(std::string_view text, std::size_t first = 1);

} // namespace twenty
