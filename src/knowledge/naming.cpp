#include "knowledge/naming.hpp"

#include <algorithm>
#include <utility>

#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr std::string_view opening = "Is it ";

} // namespace

std::string questionNaming(const std::vector<std::string_view>& things) {
    constexpr std::size_t longestName = 200;
    std::string question(opening);
    for (std::size_t i = 0; i < things.size(); ++i) {
        if (i > 0)
            question += i + 1 < things.size() ? ", " : " or ";
        question += shortened(trimmed(things[i]), longestName);
    }
    return question + '?';
}

bool onlyNames(std::string_view question, std::vector<std::string_view> things) {
    if (things.empty() || things.size() > mostThingsNamed || !question.starts_with(opening))
        return false;
    const std::string key = matchKey(question);
    std::ranges::sort(things);
    do {
        std::string naming = questionNaming(things);
        while (naming.size() < question.size())
            naming = rephrased(std::move(naming));
        // Every order is of one length, and few questions are.
        if (naming.size() != question.size())
            return false;
        if (matchKey(naming) == key)
            return true;
    } while (std::ranges::next_permutation(things).found);
    return false;
}

std::string rephrased(std::string naming) {
    return naming.insert(opening.size(), "really ");
}

} // namespace twenty
