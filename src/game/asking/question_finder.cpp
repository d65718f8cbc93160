#include "game/asking/question_finder.hpp"

#include "knowledge/text.hpp"

namespace twenty {

QuestionFinder::QuestionFinder(const std::vector<std::string_view>& questions) {
    for (const std::string_view question : questions)
        keys_.push_back(matchKey(question));
}

std::vector<std::size_t> QuestionFinder::nearest(std::string_view typed, std::size_t most) const {
    const std::string key = matchKey(typed);
    std::vector<std::size_t> found;
    for (std::size_t at = 0; at < keys_.size() && found.size() < most && !key.empty(); ++at)
        if (keys_[at].find(key) != std::string::npos)
            found.push_back(at);
    return found;
}

} // namespace twenty
