// Picks the share links out of a text, such as a page of messages from a class. A link may have
// been broken over lines, quoted, or put inside a mail filter's own address.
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
    std::string packed; ///< What follows `#deck=`. Other letters may be glued to its end.
};

struct SharedLinks {
    std::vector<SharedLink> links;
    std::vector<std::string> remarks; ///< Sentences about the lines that hold no link.

    /// Then the text is something else, such as a deck's own file.
    bool empty() const { return links.empty() && remarks.empty(); }
};

/// Empty unless `text` has a link, or an address on every line. Links are numbered from `first`.
SharedLinks sharedLinksIn(std::string_view text, std::size_t first = 1);

} // namespace twenty
