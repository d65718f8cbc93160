#include "knowledge/descriptions.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace twenty {

void Descriptions::addLine(std::size_t depth, std::string_view name, Description own) {
    if (depth > lastAtDepth_.size())
        throw std::invalid_argument("there is no line for this one to stand beneath");
    Line line{std::move(own), {}, {}};
    if (!name.empty()) {
        line.thing = things_.add(name);
        if (*line.thing < lineOfThing_.size())
            throw std::invalid_argument("'" + std::string(name) + "' is there already");
        lineOfThing_.push_back(lines_.size());
    }
    if (depth > 0)
        line.parent = lastAtDepth_[depth - 1];
    lastAtDepth_.resize(depth);
    lastAtDepth_.push_back(lines_.size());
    lines_.push_back(std::move(line));
}

Description Descriptions::of(TextId thing) const {
    std::vector<const Description*> nearestFirst;
    for (std::optional at = lineOfThing_[thing]; at; at = lines_[*at].parent)
        nearestFirst.push_back(&lines_[*at].own);
    Description whole;
    std::ranges::reverse(nearestFirst);
    for (const Description* const own : nearestFirst)
        whole.refine(*own);
    return whole;
}

std::vector<TextId> Descriptions::above(TextId thing) const {
    std::vector<TextId> kinds;
    for (auto at = lines_[lineOfThing_[thing]].parent; at; at = lines_[*at].parent)
        if (const std::optional<TextId> kind = lines_[*at].thing)
            kinds.push_back(*kind);
    return kinds;
}

} // namespace twenty
