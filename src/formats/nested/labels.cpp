#include <algorithm>
#include <utility>

#include "formats/nested/records.hpp"
#include "formats/text/words.hpp"

namespace twenty {
namespace {

constexpr std::size_t mostTried = 8;

// `isLeft="true"` is no reply.
bool speaksOfPlace(std::string_view name) {
    const std::string lower = lowerAscii(name);
    return lower.find("left") != std::string::npos || lower.find("right") != std::string::npos;
}

std::vector<NameId> candidates(const Outline& outline, const std::vector<NodeRecord>& records,
                               SideWords words) {
    std::vector<NameId> names;
    for (std::size_t id = 1; id < records.size(); ++id)
        for (const ItemId field : fieldsOf(records[id], outline))
            if (names.size() < mostTried && sideOfValue(outline.text(field), words) != Side::None &&
                std::ranges::find(names, outline[field].name) == names.end() &&
                !speaksOfPlace(outline.name(field)))
                names.push_back(outline[field].name);
    return names;
}

std::vector<Side> sidesBy(NameId name, const Outline& outline,
                          const std::vector<NodeRecord>& records, SideWords words) {
    std::vector<Side> sides(records.size());
    for (std::size_t id = 1; id < records.size(); ++id)
        for (const ItemId field : fieldsOf(records[id], outline))
            if (sides[id] == Side::None && outline[field].name == name)
                sides[id] = sideOfValue(outline.text(field), words);
    return sides;
}

// How many questions the field serves. A flag such as `isLeaf` is the same for all things, and a
// trait such as `flies` is on things alone: they serve none.
std::size_t questionsServed(const std::vector<Side>& sides,
                            const std::vector<NodeRecord>& records) {
    std::size_t served = 0;
    std::size_t labelled = 0;
    bool labelsQuestion = records.size() == 3;
    bool thingIsFirst = false;
    bool thingIsSecond = false;
    for (std::size_t id = 1; id < records.size(); ++id) {
        if (sides[id] == Side::None)
            continue;
        ++labelled;
        if (records[id].isQuestion())
            labelsQuestion = true;
        else
            (sides[id] == Side::First ? thingIsFirst : thingIsSecond) = true;
        // After the root, the records come in pairs.
        if (id % 2 == 0 && sides[id - 1] != Side::None && sides[id - 1] != sides[id])
            ++served;
    }
    const std::size_t questions = records.size() / 2;
    const bool isLabel = thingIsFirst && thingIsSecond && labelsQuestion &&
                         labelled * 2 >= questions * 3 && served * 2 >= questions;
    return isLabel ? served : 0;
}

} // namespace

std::optional<Labels> findLabels(const Outline& outline, const std::vector<NodeRecord>& records,
                                 SideWords words) {
    std::optional<Labels> best;
    std::size_t most = words == SideWords::Replies ? 0 : records.size() / 2 - 1;
    for (const NameId name : candidates(outline, records, words)) {
        std::vector<Side> sides = sidesBy(name, outline, records, words);
        if (const std::size_t served = questionsServed(sides, records); served > most) {
            most = served;
            best = Labels{name, std::move(sides)};
        }
    }
    return best;
}

} // namespace twenty
