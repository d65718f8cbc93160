// Undo and redo for the open deck: a list of edits and a cursor into it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "knowledge/edit.hpp"

namespace twenty {

class History {
public:
    /// Forgets whatever could be redone.
    void add(Edit edit, Edit undo, std::string label);

    std::optional<std::string> undoLabel() const;
    std::optional<std::string> redoLabel() const;

    /// The edit to apply next. Each needs its label to be there.
    const Edit& toUndo() const { return entries_[done_ - 1].undo; }
    const Edit& toRedo() const { return entries_[done_].redo; }

    /// Each moves the cursor, given the edit that reverses what was just applied.
    void undone(Edit redo);
    void redone(Edit undo);

    const Graft* newestLesson() const;

private:
    struct Entry {
        Edit redo;
        Edit undo;
        std::string label;
    };

    std::vector<Entry> entries_;
    std::size_t done_ = 0;
};

} // namespace twenty
