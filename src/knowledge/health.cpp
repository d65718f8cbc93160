#include "knowledge/health.hpp"

#include <algorithm>
#include <utility>

#include "knowledge/branches.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

void examineThings(const Branches& branches, Health& health) {
    TextTable things;
    std::vector<std::vector<NodeId>> places;
    walk(branches, [&](const Visited& node) {
        if (branches.isQuestion(node.id))
            return;
        const TextId thing = things.add(branches.text(node.id));
        places.resize(things.size());
        places[thing].push_back(node.id);
    });
    health.things = things.size();

    std::vector<TextId> repeated;
    for (TextId thing = 0; thing < things.size(); ++thing)
        if (places[thing].size() > 1)
            repeated.push_back(thing);
    std::ranges::sort(repeated, [&](TextId left, TextId right) {
        return std::pair(places[right].size(), left) < std::pair(places[left].size(), right);
    });
    for (const TextId thing : repeated)
        health.repeatedThings.push_back(std::move(places[thing]));
}

void examineQuestions(const Branches& branches, Health& health) {
    TextTable questions;
    std::vector<NodeId> path;
    std::vector<Visited> topmost; // Where each question last stood with no twin above it.
    walk(branches, [&](const Visited& node) {
        if (!branches.isQuestion(node.id))
            return;
        if (!endsWithQuestionMark(branches.text(node.id)))
            health.withoutQuestionMark.push_back(node.id);

        const TextId question = questions.add(branches.text(node.id));
        topmost.resize(questions.size());
        path.resize(node.depth);
        Visited& twin = topmost[question];
        if (twin.depth < path.size() && path[twin.depth] == twin.id)
            health.askedTwice.push_back({twin.id, node.id});
        else
            twin = node;
        path.push_back(node.id);
    });
    health.questions = questions.size();
}

} // namespace

Depths measureDepths(const Deck& deck) {
    const Branches branches(deck);
    Depths depths{.answersAt = {0}};
    double total = 0;
    walk(branches, [&](const Visited& node) {
        if (branches.isQuestion(node.id))
            return;
        const std::size_t depth = node.depth + (branches.kind().hasQuestions ? 0 : 1);
        depths.height = std::max(depths.height, depth);
        depths.answersAt.resize(depths.height + 1);
        ++depths.answersAt[depth];
        ++depths.answers;
        total += static_cast<double>(depth);
    });
    depths.mean = depths.answers == 0 ? 0 : total / static_cast<double>(depths.answers);
    return depths;
}

Health examine(const Deck& deck) {
    const Branches branches(deck);
    Health health;
    health.nodes = branches.size();
    health.depths = measureDepths(deck);
    if (deck.holdsNames()) {
        health.things = health.nodes;
    } else {
        examineThings(branches, health);
        examineQuestions(branches, health);
    }
    return health;
}

std::string DepthBar::label() const {
    return withCommas(least) + (least == greatest ? "" : '-' + withCommas(greatest));
}

std::vector<DepthBar> histogram(const Depths& depths, std::size_t most) {
    std::vector<DepthBar> bars;
    if (depths.answers == 0)
        return bars;
    std::size_t least = 0;
    while (depths.answersAt[least] == 0)
        ++least;
    const std::size_t width = (depths.height - least) / most + 1;
    for (std::size_t depth = least; depth <= depths.height; ++depth) {
        if ((depth - least) % width == 0)
            bars.push_back({.least = depth});
        bars.back().greatest = depth;
        bars.back().answers += depths.answersAt[depth];
    }
    return bars;
}

} // namespace twenty
