#include "app/decks/history.hpp"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

namespace twenty {

EditId History::add(Edit edit, Edit undo, std::string label) {
    entries_.resize(done_++);
    entries_.push_back({EditId{++lastId_}, std::move(label), std::move(edit), std::move(undo)});
    return entries_.back().id;
}

void History::clear() {
    entries_.clear();
    done_ = 0;
}

const History::Entry* History::next(Direction direction) const {
    if (direction == Direction::Undo)
        return done_ == 0 ? nullptr : &entries_[done_ - 1];
    return done_ == entries_.size() ? nullptr : &entries_[done_];
}

void History::step(Direction direction, Edit back) {
    Entry& entry = entries_[direction == Direction::Undo ? --done_ : done_++];
    entry.made = std::exchange(entry.reversal, std::move(back));
}

bool History::stands(EditId id) const {
    return std::ranges::binary_search(std::span(entries_).first(done_), id, {}, &Entry::id);
}

bool History::holds(EditId id) const {
    return std::ranges::binary_search(std::span(entries_), id, {}, &Entry::id);
}

const Graft* History::newestLesson() const {
    for (std::size_t index = done_; index-- > 0;) {
        const std::vector<Step>& steps = entries_[index].made.steps;
        for (const Step& step : std::views::reverse(steps))
            if (const auto* graft = std::get_if<Graft>(&step))
                return graft;
    }
    return nullptr;
}

} // namespace twenty
