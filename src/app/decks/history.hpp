// Undo and redo for the open deck: a list of edits and a cursor into it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "knowledge/edit.hpp"

namespace twenty {

/// Tells one edit from every other of the visit, and lasts through undo and redo.
enum class EditId : std::uint64_t {};

enum class Direction : std::uint8_t { Undo, Redo };

class History {
public:
    struct Entry {
        EditId id;
        std::string label; ///< For the player: "remove cat".
        Edit made;         ///< What was last applied for it.
        Edit reversal;     ///< Undoes it while it stands, and redoes it once it is undone.
    };

    /// Forgets whatever could be redone.
    EditId add(Edit edit, Edit undo, std::string label);
    void clear();

    /// What a step in that direction would undo or redo. Null if there is none.
    const Entry* next(Direction direction) const;

    /// Moves past `next(direction)`, once its `reversal` has been applied. `back` undoes that.
    void step(Direction direction, Edit back);

    /// Whether the edit is in force: made, and not undone.
    bool stands(EditId id) const;

    /// Whether the edit stands or can be redone.
    bool holds(EditId id) const;

    /// The newest step in force that added to the tree, or null.
    const Graft* newestLesson() const;

private:
    std::vector<Entry> entries_;
    std::size_t done_ = 0;
    std::uint64_t lastId_ = 0;
};

} // namespace twenty
