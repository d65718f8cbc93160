#include "app/play/ending.hpp"

#include <algorithm>

#include "editing/corrections.hpp"
#include "knowledge/branches.hpp"
#include "language/phrases.hpp"

namespace twenty {

Ending::Ending(OpenDeck& open, GameResult result) : open_(open), result_(std::move(result)) {
    const char* label = result_.addedThing ? "learn $1" : "learn about $1";
    lesson_ = open_.apply(result_.edit, filledIn(label, {result_.thing}));
    if (lesson_)
        edits_.push_back(*lesson_);
    else
        result_.addedThing = false; // The deck is full, and has said so.
}

bool Ending::stands() const {
    if (lesson_ && !open_.history().stands(*lesson_))
        return false;
    bool found = !result_.addedThing;
    const Branches branches(*open_.deck());
    if (!found)
        walk(branches, [&](Visited node) { found |= branches.text(node.id) == result_.thing; });
    return found;
}

bool Ending::ownsLastEdit() const {
    const History::Entry* last = open_.history().next(Direction::Undo);
    return last != nullptr && std::ranges::find(edits_, last->id) != edits_.end();
}

bool Ending::takeBack() {
    while (ownsLastEdit())
        open_.step(Direction::Undo);
    return edits_.empty() || !open_.history().stands(edits_.front());
}

void Ending::correct(std::size_t difference, bool yes) {
    const Proposal proposal = proposeCorrection(TreeIndex(*open_.deck()), result_.thing,
                                                result_.differences.at(difference).question, yes);
    if (const auto id = open_.apply(proposal.edit, proposal.label))
        edits_.push_back(*id);
    corrections_[difference] = yes;
}

std::optional<bool> Ending::corrected(std::size_t difference) const {
    const auto entry = corrections_.find(difference);
    return entry == corrections_.end() ? std::nullopt : std::optional(entry->second);
}

} // namespace twenty
