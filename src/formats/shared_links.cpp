#include "formats/shared_links.hpp"

#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {

std::vector<SharedLink> sharedLinksIn(std::string_view text, std::size_t first) {
    constexpr std::string_view marker = "#deck=";
    std::vector<SharedLink> links;
    if (text.starts_with("twenty-") || text.starts_with("Q:"))
        return links;
    for (auto at = text.find(marker); at != text.npos; at = text.find(marker)) {
        // Each `+ 1` turns "not found" into the start.
        std::string_view label = text.substr(0, text.substr(0, at).find_last_of(" \t\r\n,") + 1);
        label.remove_prefix(label.find_last_of("\r\n") + 1);
        label = label.substr(0, label.find_last_not_of(" \t:,-") + 1);
        text.remove_prefix(at + marker.size());
        const std::string_view packed = text.substr(0, text.find_first_not_of(linkDigits));
        text.remove_prefix(packed.size());
        const std::string name = shortened(typedLine(label), 60);
        links.push_back(
            {name.empty() ? filledIn("link $1", {std::to_string(first + links.size())}) : name,
             std::string(packed)});
    }
    return links;
}

} // namespace twenty
