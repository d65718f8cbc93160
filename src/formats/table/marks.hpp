// What a table's cell says, and what a column of them holds.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "knowledge/text_table.hpp"

namespace twenty::table {

/// The first five are in the order of Grade, and all before Blank are replies.
enum class Mark : std::uint8_t {
    No,
    ProbablyNot,
    Sometimes,
    Probably,
    Yes,
    Zero,
    One,
    Tick,
    LetterX, ///< A tick, unless it stands among other ticks.
    Blank,
    Unknown, ///< It says that the answer isn't known.
    Number,
    Text,
};

/// `cell` without a final full stop, and a whole number without the zeros that a spreadsheet may
/// give it: "2.0" and "2.00E+00" are "2". The view is into `cell`.
std::string_view plainValue(std::string_view cell);

Mark markOf(std::string_view cell);

inline bool isReply(Mark mark) {
    return mark < Mark::Blank;
}

struct Column {
    std::string heading;

    /// Its first different cells, as plain values: enough to tell names from a few values.
    TextTable values;

    void add(std::string_view cell, Mark mark);

    /// Blanks are not counted.
    std::size_t count(Mark mark) const { return counts_[static_cast<std::size_t>(mark)]; }
    std::size_t count(Mark first, Mark last) const;
    std::size_t replies() const { return count(Mark::No, Mark::LetterX); }
    std::size_t others() const { return count(Mark::Number, Mark::Text); }

    /// Whether its heading is a question that yes or no would answer.
    bool asks() const;

    /// Whether it is meant for replies, so that any other cell in it is a mistake.
    bool holdsReplies() const;

private:
    std::array<std::uint32_t, static_cast<std::size_t>(Mark::Text) + 1> counts_{};
    std::string last_;
};

} // namespace twenty::table
