#include "knowledge/locating.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "knowledge/fnv.hpp"

namespace twenty {
namespace {

// The root, and each node from there to the end of `path`.
std::vector<NodeId> nodesAlong(const Tree& tree, const Path& path) {
    std::vector<NodeId> way{tree.root()};
    for (const bool yes : path)
        way.push_back(tree.child(way.back(), yes));
    return way;
}

using Turn = std::pair<std::int32_t, bool>; // A question's fingerprint, and the reply.

std::vector<Turn> lastTurns(const Tree& tree, std::span<const NodeId> way, std::size_t most) {
    way = way.last(std::min(way.size(), most + 1));
    std::vector<Turn> turns;
    for (std::size_t i = 1; i < way.size(); ++i)
        turns.emplace_back(fingerprintOf(tree.text(way[i - 1])),
                           tree.child(way[i - 1], true) == way[i]);
    return turns;
}

// The way to a namesake parts from the node's at some question, and takes its other side. Other
// questions may have come, gone or been reworded meanwhile, and prove nothing.
bool agreesWith(const Place& place, const std::vector<Turn>& turns) {
    const std::vector<std::int32_t>& questions = *place.questionsAbove;
    if (questions.empty())
        return turns.empty();
    const auto takes = [&](Turn turn) { return std::ranges::find(turns, turn) != turns.end(); };
    for (std::size_t up = 1; up <= std::min(questions.size(), place.path.size()); ++up) {
        const std::int32_t question = questions[questions.size() - up];
        const bool reply = place.path[place.path.size() - up];
        if (!takes({question, reply}) && (up == 1 || takes({question, !reply})))
            return false;
    }
    return true;
}

bool fits(const Tree& tree, std::span<const NodeId> way, const Place& place) {
    // Lessons may have pushed the node further down.
    constexpr std::size_t mostTurns = 2 * mostQuestionsAbove;
    return tree.isQuestion(way.back()) == place.isQuestion && tree.text(way.back()) == place.text &&
           (!place.questionsAbove || agreesWith(place, lastTurns(tree, way, mostTurns)));
}

} // namespace

// Records hold the result, so it must never change.
std::int32_t fingerprintOf(std::string_view text) {
    return static_cast<std::int32_t>(fnv32(text) & 0x7FFFFFFF);
}

std::vector<std::int32_t> questionsAbove(const Tree& tree, const Path& path) {
    std::vector<std::int32_t> questions;
    for (const Turn& turn : lastTurns(tree, nodesAlong(tree, path), mostQuestionsAbove))
        questions.push_back(turn.first);
    return questions;
}

Located follow(const Tree& tree, const Path& path) {
    Located found;
    for (const bool yes : path) {
        if (!tree.isQuestion(tree.at(found.link)))
            break;
        found.link = {tree.at(found.link), yes};
        found.path.push_back(yes);
    }
    return found;
}

std::optional<Located> locate(const Tree& tree, const Place& place, Doubt doubt) {
    Located near = follow(tree, place.path);
    if (fits(tree, nodesAlong(tree, near.path), place))
        return near;
    for (Located top : {std::move(near), Located{}}) {
        std::vector<NodeId> way = nodesAlong(tree, top.path);
        const std::size_t topDepth = top.path.size();
        std::size_t count = 0;
        forEachNode(tree, tree.at(top.link), [&](NodeId id, const Path& path) {
            way.resize(topDepth + path.size());
            way.push_back(id);
            if (count > 1 || !fits(tree, way, place))
                return;
            if (count++ == 0)
                top.path.insert(top.path.end(), path.begin(), path.end());
        });
        if (count == 1 || (count > 1 && doubt == Doubt::TakeFirst))
            return follow(tree, top.path);
    }
    return std::nullopt;
}

const Place* placeIn(const Step& step) {
    const auto place = [](const auto& known) -> const Place* {
        if constexpr (requires { known.place; })
            return &known.place;
        else
            return nullptr;
    };
    return std::visit(place, step);
}

} // namespace twenty
