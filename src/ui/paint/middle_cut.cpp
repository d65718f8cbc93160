#include "ui/paint/middle_cut.hpp"

#include "language/utf8.hpp"

namespace twenty {

std::string cutInMiddle(const Viewport& viewport, std::string_view text,
                        const std::function<bool(std::string_view)>& fits) {
    if (viewport.translations > 0 || fits(text))
        return std::string(text);
    const std::size_t length = characterCount(text);
    const auto keeping = [&](std::size_t count) {
        const std::string_view end = text.substr(firstCharacters(text, length - count / 2).size());
        return std::string(firstCharacters(text, count - count / 2)).append("…").append(end);
    };
    std::size_t enough = 0;
    for (std::size_t tooMany = length; tooMany - enough > 1;) {
        const std::size_t middle = (enough + tooMany) / 2;
        (fits(keeping(middle)) ? enough : tooMany) = middle;
    }
    return keeping(enough);
}

} // namespace twenty
