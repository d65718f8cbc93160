#include "game/smart/catalog.hpp"

#include "knowledge/naming.hpp"

namespace twenty::smart {
namespace {

std::vector<bool> findNamings(const Catalog& catalog) {
    std::vector<bool> isNaming(catalog.questions.size(), true);
    std::vector<std::string_view> things;
    for (const Fork& fork : catalog.forks) {
        things.clear();
        if (fork.firstNo - fork.firstYes <= mostThingsNamed)
            for (std::uint32_t leaf = fork.firstYes; leaf < fork.firstNo; ++leaf)
                things.emplace_back(catalog.things.text(catalog.leaves[leaf].thing));
        isNaming[fork.question] =
            isNaming[fork.question] && onlyNames(catalog.questions.text(fork.question), things);
    }
    return isNaming;
}

} // namespace

Catalog::Catalog(const Tree& tree) : textOfNode(tree.idLimit()) {
    std::vector<std::uint32_t> open; // The forks above the node in hand.
    std::vector<std::uint32_t> timesOpen(tree.size() / 2);
    const auto closeDownTo = [&](std::size_t depth) {
        for (; open.size() > depth; open.pop_back()) {
            forks[open.back()].end = static_cast<std::uint32_t>(leaves.size());
            --timesOpen[forks[open.back()].question];
        }
    };
    forEachNode(tree, [&](NodeId id, const Path& path) {
        closeDownTo(path.size());
        const auto nextLeaf = static_cast<std::uint32_t>(leaves.size());
        const Side above = path.empty() ? Side{} : Side{open.back(), path.back()};
        if (!above.yes)
            forks[above.fork].firstNo = nextLeaf;
        if (tree.isQuestion(id)) {
            const TextId question = textOfNode[id] = questions.add(tree.text(id));
            open.push_back(static_cast<std::uint32_t>(forks.size()));
            forks.push_back({question, nextLeaf, 0, 0, above, timesOpen[question]++ > 0});
        } else {
            textOfNode[id] = things.add(tree.text(id));
            leaves.push_back({textOfNode[id], above});
        }
    });
    closeDownTo(0);

    leavesOfThing = Lists<std::uint32_t>::grouped(things.size(), [&](auto put) {
        for (std::uint32_t leaf = 0; leaf < leaves.size(); ++leaf)
            put(leaves[leaf].thing, leaf);
    });
    isNaming = findNamings(*this);
}

} // namespace twenty::smart
