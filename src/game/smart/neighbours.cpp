#include "game/smart/neighbours.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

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

// Among graded things: how quickly a difference in answers makes a neighbour count for less, and
// what the nearest counts for.
constexpr float spreadOfGraded = 0.6F;
constexpr float weightOfGraded = 0.08F;
constexpr std::size_t gradedNeighbours = 24;

struct Component {
    TextId question = 0;
    float value = 0;
};

// A graded question's no is not listed, so its yes counts by how rare it is.
float valueOf(const Evidence& evidence, const Cell& cell) {
    const float rate = evidence.rate(cell.id);
    if (evidence.trust(cell.id) > 0)
        return cell.share * (1 - std::sqrt(rate));
    return (cell.share - 0.5F - stretchOfRate * (rate - 0.5F)) * trustIn(cell);
}

// Each thing's answers as a vector of length 1.
Lists<Component> profilesOf(const Evidence& evidence) {
    Lists<Component> profiles;
    profiles.reserve(evidence.cellCount());
    std::vector<Component> profile;
    for (TextId thing = 0; thing < evidence.thingCount(); ++thing) {
        profile.clear();
        float squares = 1e-6F;
        for (const Cell& cell : evidence.ofThing(thing)) {
            const float value = valueOf(evidence, cell);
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

// A thing that was taught has few answers, so its neighbours are those that differ least on them.
void addGradedNeighbours(const Evidence& evidence, TextId thing, Lists<Neighbour>& neighbours) {
    // Each distance is counted from that of a thing whose every grade is no.
    std::vector<float> nearness(evidence.thingCount());
    for (const Cell& own : evidence.ofThing(thing))
        if (evidence.trust(own.id) > 0)
            for (const Cell& other : evidence.ofQuestion(own.id))
                nearness[other.id] += other.share * (2 * own.share - other.share);
    const auto farthest = static_cast<float>(evidence.ofThing(thing).size() + 1);
    for (TextId other = 0; other < nearness.size(); ++other)
        nearness[other] = evidence.isGraded(other) ? nearness[other] + farthest : 0;

    const std::vector<TextId> nearest = greatest(nearness, gradedNeighbours);
    for (const TextId other : nearest) {
        const float behind = nearness[nearest.front()] - nearness[other];
        neighbours.add(
            {other, std::max(weightOfGraded * std::exp(-behind / spreadOfGraded), leastWeight)});
    }
}

} // namespace

Lists<Neighbour> findNeighbours(const Evidence& evidence) {
    Lists<Neighbour> neighbours;
    std::optional<Search> search;
    if (evidence.gradedThings() == 0)
        search.emplace(evidence);
    for (TextId thing = 0; thing < evidence.thingCount(); ++thing) {
        if (search)
            for (const Neighbour& neighbour : search->around(thing))
                neighbours.add(neighbour);
        else if (!evidence.isGraded(thing))
            addGradedNeighbours(evidence, thing, neighbours);
        neighbours.close();
    }
    return neighbours;
}

std::vector<float> likenessTo(const Evidence& evidence, TextId thing) {
    const Lists<Component> profiles = profilesOf(evidence);
    std::vector<float> own(evidence.questionCount());
    for (const auto [question, value] : profiles[thing])
        own[question] = value;
    std::vector<float> cosines(profiles.size());
    for (TextId other = 0; other < cosines.size(); ++other)
        for (const auto [question, value] : profiles[other])
            cosines[other] += own[question] * value;
    return cosines;
}

std::vector<TextId> greatest(const std::vector<float>& values, std::size_t most) {
    std::vector<TextId> best;
    for (TextId id = 0; id < values.size() && most > 0; ++id) {
        if (values[id] <= (best.size() < most ? 0 : values[best.back()]))
            continue;
        const auto smaller = [&](TextId other) { return values[other] < values[id]; };
        best.insert(std::ranges::find_if(best, smaller), id);
        best.resize(std::min(best.size(), most));
    }
    return best;
}

} // namespace twenty::smart
