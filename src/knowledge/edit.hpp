// Every change to a deck, as a value. The same values are the undo history and the stored journal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "knowledge/facts.hpp"
#include "knowledge/tree.hpp"

namespace twenty {

/// Names a node by its path and by what stood there, so that it can be found after someone else's
/// edits: first at the path, then beneath it, then anywhere. Only a Graft chooses among several.
struct Place {
    Path path;
    std::string text;
    bool isQuestion = false;

    /// Fingerprints of the last questions on the path, which tell the node from its namesakes.
    /// Without them any node of that text may be taken for it. See `tracedPlaceAt`.
    std::optional<std::vector<std::int32_t>> questionsAbove = {};

    bool operator==(const Place&) const = default;
};

/// Puts a new question at `place`, with `branch` on one side and what stood there on the other.
/// It always fits: if the place is gone, the question goes where the path now leads.
struct Graft {
    Place place;
    std::string question;
    Tree branch;
    bool branchOnYes = true;

    bool operator==(const Graft&) const = default;
};

/// Removes the node at `place`, all beneath it and the question above it. Not for the root.
struct Prune {
    Place place;

    bool operator==(const Prune&) const = default;
};

struct Reword {
    Place place;
    std::string text;

    bool operator==(const Reword&) const = default;
};

struct SwapBranches {
    Place place;

    bool operator==(const SwapBranches&) const = default;
};

/// Adds to what is known of one thing. Changes may be negative.
struct Tally {
    /// Why the votes change, which decides what a merge makes of them.
    enum class Kind : std::uint8_t {
        Replies,    ///< Players gave them.
        Correction, ///< Someone has put an answer right.
        Upkeep,     ///< They follow a text that was reworded, moved or removed.
    };

    struct Change {
        std::string question;
        Votes votes;

        bool operator==(const Change&) const = default;
    };

    std::string thing;
    std::int32_t plays = 0;
    std::vector<Change> changes;
    std::optional<ThingProfile> profile = {}; ///< Takes the place of the thing's, if given.
    Kind kind = Kind::Replies;

    bool operator==(const Tally&) const = default;
};

struct InsertName {
    std::string name;

    bool operator==(const InsertName&) const = default;
};

struct RemoveName {
    std::string name;

    bool operator==(const RemoveName&) const = default;
};

/// Inserts the deck's names afresh, those listed in `order` first. It adds and removes none.
struct ReorderNames {
    std::vector<std::string> order;

    bool operator==(const ReorderNames&) const = default;
};

struct Retitle {
    std::string title;

    bool operator==(const Retitle&) const = default;
};

using Step = std::variant<Graft, Prune, Reword, SwapBranches, Tally, InsertName, RemoveName,
                          ReorderNames, Retitle>;

/// Steps that are applied in order, and undone together.
struct Edit {
    std::vector<Step> steps;

    /// Of a merge, and of its undoing: the ids of the other decks' edits that it brings in.
    std::vector<std::uint64_t> merged = {};

    bool empty() const { return steps.empty(); }
    bool operator==(const Edit&) const = default;
};

/// The place at the end of `path`. Throws std::out_of_range if the path runs past an answer.
Place placeAt(const Tree& tree, Path path);

/// The same, with its `questionsAbove`. It fits only a node that is still on the same side of the
/// question that was just above it, and on the other side of none of the rest. If the first step
/// that an edit makes on the tree has such a place and finds no node, the whole edit is skipped.
Place tracedPlaceAt(const Tree& tree, Path path);

/// The step that teaches `thing`, told from the answer at `place` by `question`.
Graft lesson(Place place, std::string_view thing, std::string_view question, bool yesForThing);

} // namespace twenty
