#include "knowledge/naming.hpp"

#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {

std::string questionNaming(const std::vector<std::string_view>& things) {
    constexpr std::size_t longestName = 200;
    std::string question = "Is it ";
    for (std::size_t i = 0; i < things.size(); ++i) {
        if (i > 0)
            question += i + 1 < things.size() ? ", " : " or ";
        question += shortened(trimmed(things[i]), longestName);
    }
    return question + '?';
}

std::string rephrased(std::string naming) {
    return naming.insert(std::string_view("Is it ").size(), "really ");
}

} // namespace twenty
