#include "knowledge/steps.hpp"

#include <utility>

#include "knowledge/locating.hpp"

namespace twenty {

void applyStep(Tree& tree, const Graft& graft, std::vector<Step>& undo) {
    auto [path, link] =
        locate(tree, graft.place, Doubt::TakeFirst).value_or(follow(tree, graft.place.path));
    const NodeId displaced = tree.at(link);
    const NodeId added = addBranch(tree, graft.branch, graft.branch.root());
    tree.relink(link, graft.branchOnYes ? tree.addQuestion(graft.question, added, displaced)
                                        : tree.addQuestion(graft.question, displaced, added));
    path.push_back(graft.branchOnYes);
    undo.emplace_back(Prune{tracedPlaceAt(tree, std::move(path))});
}

void applyStep(Tree& tree, const Prune& prune, std::vector<Step>& undo) {
    auto found = locate(tree, prune.place);
    if (!found || found->path.empty())
        return;
    const auto [question, side] = found->link;
    Tree branch = subtree(tree, tree.at(found->link));
    found->path.pop_back();
    tree.relink(follow(tree, found->path).link, tree.child(question, !side));
    tree.noteDropped(branch.size() + 1);
    undo.emplace_back(Graft{placeAt(tree, std::move(found->path)), std::string(tree.text(question)),
                            std::move(branch), side});
}

void applyStep(Tree& tree, const Reword& reword, std::vector<Step>& undo) {
    auto found = locate(tree, reword.place);
    if (!found || reword.text == reword.place.text)
        return;
    tree.reword(tree.at(found->link), reword.text);
    undo.emplace_back(Reword{tracedPlaceAt(tree, std::move(found->path)), reword.place.text});
}

void applyStep(Tree& tree, const SwapBranches& swap, std::vector<Step>& undo) {
    auto found = locate(tree, swap.place);
    if (!found || !swap.place.isQuestion)
        return;
    tree.swapBranches(tree.at(found->link));
    undo.emplace_back(SwapBranches{tracedPlaceAt(tree, std::move(found->path))});
}

void applyStep(Facts& facts, const Tally& tally, std::vector<Step>& undo) {
    const TextId thing = facts.addThing(tally.thing);
    std::vector<Tally::Change> back;
    for (const auto& [question, votes] : tally.changes) {
        const Votes made = facts.addVotes(thing, facts.addQuestion(question), votes);
        if (made != Votes{})
            back.push_back({question, {-made.yes, -made.no}});
    }
    const std::int32_t plays = facts.addPlays(thing, tally.plays);
    std::optional<ThingProfile> oldProfile;
    if (tally.profile && *tally.profile != facts.profile(thing)) {
        oldProfile = facts.profile(thing);
        facts.setProfile(thing, *tally.profile);
    }
    if (plays != 0 || !back.empty() || oldProfile)
        undo.emplace_back(
            Tally{tally.thing, -plays, {back.rbegin(), back.rend()}, oldProfile, tally.kind});
}

void applyStep(NameTree& names, const InsertName& insert, std::vector<Step>& undo) {
    if (names.insert(insert.name))
        undo.emplace_back(RemoveName{insert.name});
}

void applyStep(NameTree& names, const RemoveName& remove, std::vector<Step>& undo) {
    const NodeId id = names.find(remove.name);
    if (id == noNode)
        return;
    std::vector<std::string> order = names.preorder();
    // A name comes back as a leaf, so any other needs the old order too.
    if (names.before(id) != noNode || names.after(id) != noNode)
        undo.emplace_back(ReorderNames{order});
    undo.emplace_back(InsertName{names.name(id)});
    std::erase(order, names.name(id));
    names = NameTree(std::move(order));
}

void applyStep(NameTree& names, const ReorderNames& reorder, std::vector<Step>& undo) {
    // Searching the tree itself would take quadratic time on a chain.
    const NameTree balanced(names.balancedOrder());
    std::vector<std::string> order;
    for (const std::string& name : reorder.order)
        if (const NodeId id = balanced.find(name); id != noNode)
            order.push_back(balanced.name(id));
    std::vector<std::string> old = names.preorder();
    order.insert(order.end(), old.begin(), old.end());
    names = NameTree(std::move(order));
    if (names.preorder() != old)
        undo.emplace_back(ReorderNames{std::move(old)});
}

} // namespace twenty
