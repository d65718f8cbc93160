#include "app/explore/editor.hpp"

#include <algorithm>
#include <utility>

#include "app/explore/fact_steps.hpp"
#include "knowledge/limits.hpp"
#include "knowledge/phrases.hpp"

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
        return "Type the " + std::string(noun) + " first.";
    if (characterCount(line) > maxTypedCharacters)
        return "That " + std::string(noun) + " is too long: the limit is " +
               counted(maxTypedCharacters, "character") + '.';
    return {};
}

} // namespace

std::string editLabel(std::string_view verb, std::string_view text) {
    return std::string(verb) + ' ' + inQuotes(text, 40);
}

std::vector<NodeId> Editor::placesOf(NodeId id) const {
    const Branches& branches = index_->branches();
    if (branches.holdsNames())
        return {id};
    const std::string key = matchKey(branches.text(id));
    std::vector<NodeId> places;
    for (const NodeId other : index_->nodes())
        if (branches.isQuestion(other) == branches.isQuestion(id) &&
            matchKey(branches.text(other)) == key)
            places.push_back(other);
    return places;
}

bool Editor::pathsAreTooLong(const std::vector<NodeId>& places) const {
    std::uint64_t replies = 0;
    for (const NodeId id : places)
        replies += index_->depth(id);
    return replies > mostRepliesInOneEdit;
}

Proposal Editor::reword(NodeId id, std::string_view typed, Reach reach) const {
    const Branches& branches = index_->branches();
    const bool asks = branches.isQuestion(id);
    const std::string text = typedLine(typed);
    const char* noun = asks ? "question" : branches.holdsNames() ? "name" : "thing";
    if (std::string fault = faultIn(text, noun); !fault.empty())
        return refused(std::move(fault));
    if (branches.holdsNames())
        return rename(id, text);

    const std::vector<NodeId> all = placesOf(id);
    const std::vector<NodeId> places = reach == Reach::Everywhere ? all : std::vector{id};
    if (pathsAreTooLong(places))
        return tooManyPlaces();
    Proposal proposal{.label = editLabel("reword", branches.text(id))};
    for (const NodeId place : places)
        proposal.edit.steps.emplace_back(Reword{placeOf(place), text});
    if (places.size() == all.size())
        (asks ? moveQuestionFacts : moveThingFacts)(deck_->facts(), branches.text(id), text,
                                                    proposal.edit);
    return proposal;
}

Proposal Editor::swap(NodeId question) const {
    const Branches& branches = index_->branches();
    if (!branches.isQuestion(question))
        return refused("Only a question has a yes and a no to swap.");
    Proposal proposal{.edit = {{SwapBranches{placeOf(question)}}},
                      .label = editLabel("swap yes and no of", branches.text(question))};

    const TextTable& things = deck_->facts().things();
    std::vector<bool> wasYes(things.size());
    std::vector<bool> wasNo(things.size());
    for (const bool yes : {true, false})
        for (const NodeId id : index_->subtree(branches.child(question, yes)))
            if (things.size() > 0 && !branches.isQuestion(id))
                if (const auto thing = things.find(branches.text(id)))
                    (yes ? wasYes : wasNo)[*thing] = true;
    for (TextId thing = 0; thing < things.size(); ++thing)
        if (wasYes[thing] != wasNo[thing])
            alignFact(deck_->facts(), things.text(thing), branches.text(question), wasNo[thing],
                      proposal.edit);
    return proposal;
}

Proposal Editor::remove(NodeId id, Reach reach) const {
    const Branches& branches = index_->branches();
    Proposal proposal{.label = editLabel("remove", branches.text(id)), .focus = index_->pathTo(id)};
    if (branches.holdsNames() ? branches.size() == 1 : id == branches.root())
        return refused("That would leave the deck empty.");
    if (branches.holdsNames()) {
        proposal.edit.steps.emplace_back(RemoveName{deck_->names().name(id)});
        return proposal;
    }

    const bool everywhere = reach == Reach::Everywhere && !branches.isQuestion(id);
    std::vector<NodeId> places = everywhere ? placesOf(id) : std::vector{id};
    if (places.size() == index_->countBeneath(branches.root()))
        return refused("That would leave the deck empty.");
    if (pathsAreTooLong(places))
        return tooManyPlaces();
    // Removing a node lifts its sibling, so the deepest go first, while their paths still hold.
    std::ranges::sort(places, std::greater(), [&](NodeId place) { return index_->depth(place); });
    for (const NodeId place : places)
        proposal.edit.steps.emplace_back(Prune{placeOf(place)});
    forgetWhatLeaves(*deck_, proposal.edit);
    proposal.focus->pop_back();
    return proposal;
}

Proposal Editor::addThing(NodeId id, std::string_view thing, std::string_view question,
                          bool yesForThing) const {
    const Branches& branches = index_->branches();
    const std::string name = typedLine(thing);
    const std::string asked = typedLine(question);
    for (std::string fault : {faultIn(name, "thing"), faultIn(asked, "question")})
        if (!fault.empty())
            return refused(std::move(fault));
    if (!branches.isQuestion(id) && matchKey(name) == matchKey(branches.text(id)))
        return refused("That is the thing that already stands here.");

    Proposal proposal{.edit = {{lesson(placeOf(id), name, asked, yesForThing)}},
                      .label = editLabel("add", name),
                      .focus = index_->pathTo(id)};
    proposal.focus->push_back(yesForThing);
    alignFact(deck_->facts(), name, asked, yesForThing, proposal.edit);
    if (!branches.isQuestion(id))
        alignFact(deck_->facts(), branches.text(id), asked, !yesForThing, proposal.edit);
    return proposal;
}

Path Editor::pathToName(const Edit& edit, std::string_view name) const {
    Deck trial = *deck_;
    trial.apply(edit);
    return TreeIndex(trial).pathTo(trial.names().find(name));
}

Proposal Editor::addName(std::string_view typed) const {
    const std::string name = typedLine(typed);
    if (std::string fault = faultIn(name, "name"); !fault.empty())
        return refused(std::move(fault));
    if (deck_->names().find(name) != noNode)
        return refused("The list already holds that name.");
    if (deck_->names().size() >= maxNodes)
        return refused("The list is full: it can hold " + counted(maxNodes, "name") + '.');
    const Edit edit{{InsertName{name}}};
    return {edit, editLabel("add", name), pathToName(edit, name)};
}

Proposal Editor::rename(NodeId id, const std::string& name) const {
    const NameTree& names = deck_->names();
    if (name == names.name(id))
        return {};
    if (const NodeId twin = names.find(name); twin != noNode && twin != id)
        return refused("The list already holds that name.");
    Edit edit{{RemoveName{names.name(id)}, InsertName{name}}};
    // A name keeps its rank, where a new one would be guessed last.
    if (index_->branches().hasChildren(id)) {
        std::vector<std::string> order = names.preorder();
        std::ranges::replace(order, names.name(id), name);
        edit.steps.emplace_back(ReorderNames{std::move(order)});
    }
    return {edit, editLabel("reword", names.name(id)), pathToName(edit, name)};
}

Proposal Editor::rewordLooseQuestion(std::string_view question, std::string_view typed) const {
    const std::string text = typedLine(typed);
    if (std::string fault = faultIn(text, "question"); !fault.empty())
        return refused(std::move(fault));
    if (text != question && matchKey(text) == matchKey(question))
        return refused("The facts count that as the same question. Change one of its words.");
    Proposal proposal{.label = editLabel("reword", question)};
    moveQuestionFacts(deck_->facts(), question, text, proposal.edit);
    return proposal;
}

Proposal Editor::forgetLooseQuestion(std::string_view question) const {
    Proposal proposal{.label = editLabel("forget", question)};
    moveQuestionFacts(deck_->facts(), question, {}, proposal.edit);
    return proposal;
}

} // namespace twenty
