#include "editing/draft.hpp"

#include <stdexcept>
#include <utility>

#include "editing/fact_steps.hpp"
#include "knowledge/locating.hpp"

namespace twenty {
namespace {

// Each step carries a whole path, so many steps down a chain would take gigabytes.
constexpr std::size_t mostRepliesInDraft = 5'000'000;

} // namespace

void Draft::add(Step step) {
    if (const Place* place = placeIn(step))
        replies_ += place->path.size();
    if (replies_ > mostRepliesInDraft)
        throw std::length_error("the tree is too deep for so many changes at once");
    // A past knows an edit by its steps when it is undone, so none may be idle.
    if (auto* tally = std::get_if<Tally>(&step))
        std::erase_if(tally->changes, [](const auto& change) { return change.votes == Votes{}; });
    Edit one;
    one.steps.push_back(std::move(step));
    if (!deck_.apply(one).empty())
        edit_.steps.push_back(std::move(one.steps[0]));
}

void Draft::unlist(NodeId top) {
    forEachNode(tree(), top, [&](NodeId id, const Path&) {
        if (!tree().isQuestion(id))
            if (const auto thing = places_.things.find(tree().text(id)))
                std::erase(places_.places[*thing], id);
    });
}

void Draft::graft(NodeId id, std::string_view question, Tree branch, bool branchOnYes) {
    const Link link = places_.links[id];
    add(Graft{placeAt(tree(), places_.pathTo(id)), std::string(question), std::move(branch),
              branchOnYes});
    const NodeId fork = tree().at(link);
    places_.note(tree(), {fork, branchOnYes});
    places_.links[fork] = link;
    places_.links[id] = {fork, !branchOnYes};
}

void Draft::prune(NodeId id) {
    const Link above = places_.links[places_.links[id].parent];
    unlist(id);
    add(Prune{tracedPlaceAt(tree(), places_.pathTo(id))});
    places_.links[tree().at(above)] = above;
}

void Draft::reword(NodeId id, std::string_view text) {
    const bool isThing = !tree().isQuestion(id);
    if (isThing)
        unlist(id);
    add(Reword{tracedPlaceAt(tree(), places_.pathTo(id)), std::string(text)});
    if (isThing)
        places_.note(tree(), places_.links[id]);
}

void Draft::removeThings(const std::vector<std::string>& things) {
    if (things.empty())
        return;
    const Deck before({}, tree(), facts());
    const std::size_t first = edit_.steps.size();
    for (const std::string& thing : things) {
        while (!places_.of(thing).empty() && tree().size() > 1) {
            Edit renaming;
            renameInQuestions(tree(), places_.pathTo(places_.of(thing).back()), {}, renaming);
            for (Step& step : renaming.steps)
                add(std::move(step));
            prune(places_.of(thing).back());
        }
    }
    Edit pruning{{edit_.steps.begin() + static_cast<std::ptrdiff_t>(first), edit_.steps.end()}};
    const std::size_t prunes = pruning.steps.size();
    forgetWhatLeaves(before, pruning);
    for (std::size_t step = prunes; step < pruning.steps.size(); ++step)
        add(std::move(pruning.steps[step]));
}

void Draft::apply(const Edit& edit) {
    const std::uint64_t shape = deck_.shapeRevision();
    for (const Step& step : edit.steps)
        add(step);
    if (shape != deck_.shapeRevision())
        places_ = ThingPlaces(tree());
}

} // namespace twenty
