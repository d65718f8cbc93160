#include "game/smart/neighbours.hpp"

#include <algorithm>
#include <cmath>

namespace twenty::smart {
namespace {

constexpr std::size_t mostNeighbours = 16;
constexpr float leastWeight = 0.001F;

// The cells that may be read in all, though each thing gets a few steps along the leaves.
constexpr std::size_t cellsToCompare = 3'000'000;
constexpr std::size_t fewestSteps = 2;

// A thing that stands all over a large tree is near every other, and too dear for all to read.
constexpr std::size_t largestSizeRatio = 16;

// Agreeing on a rare answer says more than agreeing on a common one, so an answer is measured from
// its question's rate, pushed this much further from a half.
constexpr float stretchOfRate = 1.5F;

struct Component {
    TextId question = 0;
    float value = 0;
};

// Each thing's answers as a vector of length 1.
Lists<Component> profilesOf(const Evidence& evidence) {
    Lists<Component> profiles;
    profiles.reserve(evidence.cellCount());
    std::vector<Component> profile;
    for (TextId thing = 0; thing < evidence.thingCount(); ++thing) {
        profile.clear();
        float squares = 1e-6F;
        for (const Cell& cell : evidence.ofThing(thing)) {
            const float centre = 0.5F + stretchOfRate * (evidence.rate(cell.id) - 0.5F);
            const float value = (cell.share - centre) * trustIn(cell);
            profile.push_back({cell.id, value});
            squares += value * value;
        }
        const float scale = 1 / std::sqrt(squares);
        for (const auto [question, value] : profile)
            profiles.add({question, value * scale});
        profiles.close();
    }
    return profiles;
}

class Search {
public:
    explicit Search(const Evidence& evidence)
        : catalog_(evidence.catalog()), profiles_(profilesOf(evidence)),
          cellsForEach_(cellsToCompare / evidence.thingCount()), own_(evidence.questionCount()),
          comparedWith_(evidence.thingCount(), noNode) {}

    std::span<const Neighbour> around(TextId thing) {
        for (const auto [question, value] : profiles_[thing])
            own_[question] = value;
        found_.clear();
        comparedWith_[thing] = thing;
        cellsRead_ = 0;
        if (profiles_.all().size() <= cellsForEach_)
            for (TextId other = 0; other < profiles_.size(); ++other)
                compare(thing, other);
        else
            compareNearLeaves(thing);
        for (const Component& component : profiles_[thing])
            own_[component.question] = 0;
        return found_;
    }

private:
    void compareNearLeaves(TextId thing) {
        const std::size_t leaves = catalog_.leaves.size();
        std::size_t steps = 0;
        for (std::size_t distance = 1; distance < leaves; ++distance) {
            for (const std::size_t leaf : catalog_.leavesOfThing[thing]) {
                if (leaf >= distance)
                    compare(thing, catalog_.leaves[leaf - distance].thing);
                if (leaf + distance < leaves)
                    compare(thing, catalog_.leaves[leaf + distance].thing);
                // A step is charged for even if it finds nothing new.
                if (++cellsRead_ >= cellsForEach_ && ++steps >= fewestSteps)
                    return;
            }
        }
    }

    void compare(TextId thing, TextId other) {
        const std::size_t affordable = cellsForEach_ + largestSizeRatio * profiles_[thing].size();
        if (comparedWith_[other] == thing || profiles_[other].size() > affordable)
            return;
        comparedWith_[other] = thing;
        cellsRead_ += profiles_[other].size();
        float cosine = 0;
        for (const auto [question, value] : profiles_[other])
            cosine += own_[question] * value;
        const float weight = cosine * cosine * cosine;
        if (weight <= (found_.size() < mostNeighbours ? leastWeight : found_.back().weight))
            return;
        const auto lighter = [&](const Neighbour& kept) { return kept.weight < weight; };
        found_.insert(std::ranges::find_if(found_, lighter), {other, weight});
        found_.resize(std::min(found_.size(), mostNeighbours));
    }

    const Catalog& catalog_;
    Lists<Component> profiles_;
    std::size_t cellsForEach_;
    std::vector<float> own_;
    std::vector<TextId> comparedWith_;
    std::vector<Neighbour> found_;
    std::size_t cellsRead_ = 0;
};

} // namespace

Lists<Neighbour> findNeighbours(const Evidence& evidence) {
    Lists<Neighbour> neighbours;
    Search search(evidence);
    for (TextId thing = 0; thing < evidence.thingCount(); ++thing) {
        for (const Neighbour& neighbour : search.around(thing))
            neighbours.add(neighbour);
        neighbours.close();
    }
    return neighbours;
}

} // namespace twenty::smart
