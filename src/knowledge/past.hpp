// What a deck's latest edits added to it. Two copies of a deck list the edits that they inherited
// under the same ids, so what each has learned since can be told from what both began with.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "knowledge/edit.hpp"

namespace twenty {

/// How a past names a text that has left the deck, so that the text itself doesn't travel along.
/// Equal for texts whose `matchKey`s are, and never negative.
std::int32_t traceOf(std::string_view text);

/// The traces of a text before and after it was reworded.
struct PastRewording {
    std::int32_t from = 0;
    std::int32_t to = 0;

    bool operator==(const PastRewording&) const = default;
};

struct PastEdit {
    /// A hash of the edit and of the id before it, so it is the same wherever the edit is replayed.
    std::uint64_t id = 0;
    std::vector<std::string> taught = {};   ///< The answers that it brought into the tree.
    std::vector<Tally> tallies = {};        ///< Without their profiles.
    std::vector<std::int32_t> removed = {}; ///< The traces of the answers that it took out.
    std::vector<PastRewording> reworded = {};
    std::vector<std::uint64_t> merged = {}; ///< As in its Edit. Listed twice, an id is undone.

    bool operator==(const PastEdit&) const = default;
};

class Past {
public:
    /// The oldest edits are forgotten once there are more than this, or they take more room.
    static constexpr std::size_t mostEdits = 2'000;
    static constexpr std::size_t mostBytes = 2'000'000;

    /// The room that a text counts for.
    static std::size_t bytesOf(const std::string& text) { return text.size() + 16; }

    explicit Past(std::uint64_t forgotten = 0) : forgotten_(forgotten) {}

    /// The id of the last edit that was forgotten, or 0 if none was.
    std::uint64_t forgotten() const { return forgotten_; }

    /// Oldest first.
    std::span<const PastEdit> edits() const { return edits_; }

    bool empty() const { return forgotten_ == 0 && edits_.empty(); }

    /// The trace of what a text has since been reworded to, or its own.
    std::int32_t laterTrace(std::int32_t trace) const;

    /// Lists an edit that has just been applied, or drops the last one if this took it back.
    void record(const Edit& edit, const Edit& undo);

    /// Lists an edit under the id that it already has.
    void append(PastEdit edit);

    bool operator==(const Past&) const = default;

private:
    std::uint64_t idBefore(std::size_t place) const;

    std::uint64_t forgotten_;
    std::vector<PastEdit> edits_;
    std::size_t bytes_ = 0;
};

} // namespace twenty
