#include "app/library/history.hpp"

#include <ranges>
#include <utility>

namespace twenty {

void History::add(Edit edit, Edit undo, std::string label) {
    entries_.resize(done_++);
    entries_.push_back({std::move(edit), std::move(undo), std::move(label)});
}

std::optional<std::string> History::undoLabel() const {
    return done_ == 0 ? std::nullopt : std::optional(entries_[done_ - 1].label);
}

std::optional<std::string> History::redoLabel() const {
    return done_ == entries_.size() ? std::nullopt : std::optional(entries_[done_].label);
}

void History::undone(Edit redo) {
    entries_[--done_].redo = std::move(redo);
}

void History::redone(Edit undo) {
    entries_[done_++].undo = std::move(undo);
}

const Graft* History::newestLesson() const {
    for (std::size_t index = done_; index-- > 0;) {
        const std::vector<Step>& steps = entries_[index].redo.steps;
        for (const Step& step : std::views::reverse(steps))
            if (const auto* graft = std::get_if<Graft>(&step))
                return graft;
    }
    return nullptr;
}

} // namespace twenty
