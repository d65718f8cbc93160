#include "editing/proposals.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "editing/fact_steps.hpp"
#include "editing/side_effects.hpp"
#include "knowledge/limits.hpp"
#include "knowledge/locating.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

// Each step of an edit carries a whole path, so one text all down a chain would take gigabytes.
constexpr std::size_t mostRepliesInOneEdit = 2'000'000;

Proposal refused(std::string why) {
    return {.refusal = std::move(why)};
}

Proposal tooManyPlaces() {
    return refused("It stands in too many places to change them all at once.");
}

// Empty if `line` will do.
std::string faultIn(const std::string& line, std::string_view noun) {
    if (line.empty())
        return filledIn("Type the $1 first.", {noun});
    if (characterCount(line) > maxTypedCharacters)
        return filledIn("That $1 is too long: the limit is $2.",
                        {noun, counted(maxTypedCharacters, "character")});
    return {};
}

bool pathsAreTooLong(const TreeIndex& index, const std::vector<NodeId>& places) {
    std::uint64_t replies = 0;
    for (const NodeId id : places)
        replies += index.depth(id);
    return replies > mostRepliesInOneEdit;
}

// Removing a node lifts its sibling, so the deepest go first, and each is named as it then stands.
Edit pruning(const TreeIndex& index, std::vector<NodeId> places) {
    std::ranges::sort(places, std::greater(), [&](NodeId place) { return index.depth(place); });
    Deck trial({}, index.deck().tree());
    Edit edit;
    for (const NodeId place : places) {
        const Path path = follow(trial.tree(), index.pathTo(place)).path;
        Edit renaming;
        renameInQuestions(trial.tree(), path, {}, renaming);
        trial.apply(renaming);
        edit.steps.insert(edit.steps.end(), renaming.steps.begin(), renaming.steps.end());
        trial.apply({{edit.steps.emplace_back(Prune{tracedPlaceAt(trial.tree(), path)})}});
    }
    return edit;
}

Path pathToName(Deck trial, const Edit& edit, std::string_view name) {
    trial.apply(edit);
    return TreeIndex(trial).pathTo(trial.names().find(name));
}

Proposal proposeRenaming(const TreeIndex& index, NodeId id, const std::string& name) {
    const NameTree& names = index.deck().names();
    if (std::string fault = faultIn(name, "name"); !fault.empty())
        return refused(std::move(fault));
    if (name == names.name(id))
        return {};
    if (const NodeId twin = names.find(name); twin != noNode && twin != id)
        return refused("The list already holds that name.");
    Edit edit{{RemoveName{names.name(id)}, InsertName{name}}};
    // A name keeps its rank, where a new one would be guessed last.
    if (index.branches().hasChildren(id)) {
        std::vector<std::string> order = names.preorder();
        std::ranges::replace(order, names.name(id), name);
        edit.steps.emplace_back(ReorderNames{std::move(order)});
    }
    return {edit, editLabel("reword $1", names.name(id)), pathToName(index.deck(), edit, name)};
}

} // namespace

std::string editLabel(std::string_view pattern, std::string_view text) {
    return filledIn(pattern, {inQuotes(text, 40)});
}

Proposal proposeRewording(const TreeIndex& index, NodeId id, std::string_view typed, Reach reach) {
    const Branches& branches = index.branches();
    const std::string text = typedLine(typed);
    if (!branches.kind().hasQuestions)
        return proposeRenaming(index, id, text);
    const bool asks = branches.isQuestion(id);
    if (std::string fault = faultIn(text, asks ? "question" : "thing"); !fault.empty())
        return refused(std::move(fault));

    const std::vector<NodeId> all = index.placesOf(id);
    const std::vector<NodeId> places = reach == Reach::Everywhere ? all : std::vector{id};
    if (pathsAreTooLong(index, places))
        return tooManyPlaces();
    Proposal proposal{.label = editLabel("reword $1", branches.text(id))};
    // A place names the questions above it, so those are reworded after it.
    for (const NodeId place : std::views::reverse(places))
        proposal.edit.steps.emplace_back(Reword{index.placeOf(place), text});
    for (const NodeId place : places)
        renameInQuestions(index.deck().tree(), index.pathTo(place), text, proposal.edit);
    if (places.size() == all.size())
        (asks ? moveQuestionFacts : moveThingFacts)(index.deck().facts(), branches.text(id), text,
                                                    proposal.edit);
    proposal.sideEffects =
        effectsOfRewording(index, branches.text(id), text, asks, places.size() == all.size());
    return proposal;
}

Proposal proposeSwap(const TreeIndex& index, NodeId question) {
    const Branches& branches = index.branches();
    if (!branches.isQuestion(question))
        return refused("Only a question has a yes and a no to swap.");
    Proposal proposal{.edit = {{SwapBranches{index.placeOf(question)}}},
                      .label = editLabel("swap yes and no of $1", branches.text(question)),
                      .focus = index.pathTo(question)};

    const TextTable& things = index.deck().facts().things();
    std::vector<bool> wasYes(things.size());
    std::vector<bool> wasNo(things.size());
    for (const bool yes : {true, false})
        for (const NodeId id : index.subtree(branches.child(question, yes)))
            if (things.size() > 0 && !branches.isQuestion(id))
                if (const auto thing = things.find(branches.text(id)))
                    (yes ? wasYes : wasNo)[*thing] = true;
    for (TextId thing = 0; thing < things.size(); ++thing)
        if (wasYes[thing] != wasNo[thing])
            alignFact(index.deck().facts(), things.text(thing), branches.text(question),
                      wasNo[thing], proposal.edit);
    proposal.sideEffects = effectsOfSwap(branches.text(question), proposal.edit.steps.size() - 1);
    return proposal;
}

Proposal proposeRemoval(const TreeIndex& index, NodeId id, Reach reach) {
    const Branches& branches = index.branches();
    Proposal proposal{.label = editLabel("remove $1", branches.text(id)),
                      .focus = index.pathTo(id)};
    if (!branches.kind().hasQuestions && branches.size() > 1) {
        proposal.edit.steps.emplace_back(RemoveName{index.deck().names().name(id)});
        return proposal;
    }

    const bool everywhere = reach == Reach::Everywhere && !branches.isQuestion(id);
    const std::vector<NodeId> places = everywhere ? index.placesOf(id) : std::vector{id};
    if (id == branches.root() || places.size() == index.countBeneath(branches.root()))
        return refused("That would leave the deck empty.");
    if (pathsAreTooLong(index, places))
        return tooManyPlaces();
    proposal.edit = pruning(index, places);
    forgetWhatLeaves(index.deck(), proposal.edit);
    proposal.sideEffects = effectsOfRemoval(index, places, proposal.edit);
    proposal.focus->pop_back();
    return proposal;
}

Proposal proposeThing(const TreeIndex& index, NodeId id, std::string_view thing,
                      std::string_view question, bool yesForThing) {
    const Branches& branches = index.branches();
    const std::string name = typedLine(thing);
    const std::string asked = typedLine(question);
    for (std::string fault : {faultIn(name, "thing"), faultIn(asked, "question")})
        if (!fault.empty())
            return refused(std::move(fault));
    if (!branches.isQuestion(id) && matchKey(name) == matchKey(branches.text(id)))
        return refused("That is the thing that already stands here.");

    Proposal proposal{.edit = {{lesson(placeAt(index.deck().tree(), index.pathTo(id)), name, asked,
                                       yesForThing)}},
                      .label = editLabel("add $1", name),
                      .focus = index.pathTo(id)};
    proposal.focus->push_back(yesForThing);
    alignFact(index.deck().facts(), name, asked, yesForThing, proposal.edit);
    if (!branches.isQuestion(id))
        alignFact(index.deck().facts(), branches.text(id), asked, !yesForThing, proposal.edit);
    proposal.sideEffects = effectsOfAdding(index, id, name, asked, yesForThing);
    return proposal;
}

Proposal proposeName(const Deck& deck, std::string_view typed) {
    const std::string name = typedLine(typed);
    if (std::string fault = faultIn(name, "name"); !fault.empty())
        return refused(std::move(fault));
    if (deck.names().find(name) != noNode)
        return refused("The list already holds that name.");
    if (deck.names().size() >= maxNodes)
        return refused(filledIn("The list is full: it can hold $1.", {counted(maxNodes, "name")}));
    const Edit edit{{InsertName{name}}};
    return {edit, editLabel("add $1", name), pathToName(deck, edit, name)};
}

Proposal proposeLooseRewording(const Deck& deck, std::string_view question,
                               std::string_view typed) {
    const std::string text = typedLine(typed);
    if (std::string fault = faultIn(text, "question"); !fault.empty())
        return refused(std::move(fault));
    if (text != question && matchKey(text) == matchKey(question))
        return refused("The facts count that as the same question. Change one of its words.");
    Proposal proposal{.label = editLabel("reword $1", question)};
    moveQuestionFacts(deck.facts(), question, text, proposal.edit);
    proposal.sideEffects = effectsOfRewording(TreeIndex(deck), question, text, true, true);
    return proposal;
}

Proposal proposeForgetting(const Deck& deck, std::string_view question) {
    Proposal proposal{.label = editLabel("forget $1", question)};
    moveQuestionFacts(deck.facts(), question, {}, proposal.edit);
    return proposal;
}

} // namespace twenty
