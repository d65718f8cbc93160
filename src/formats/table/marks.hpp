// What a table's cell says, and what a column of them holds.
#pragma once

#include <array>

#include "formats/formats.hpp"
#include "language/sheet_words.hpp"

namespace twenty::table {

/// The first five are in the order of Grade, and all before Blank are replies.
enum class Mark : std::uint8_t {
    No,
    ProbablyNot,
    Sometimes,
    Probably,
    Yes,
    Zero,
    Half,
    One,
    Tick,
    Cross, ///< This and the next mean the opposite of what they stand among.
    Ring,
    Blank,
    Unknown, ///< It says that the answer isn't known.
    Number,
    Initial, ///< Such as T, F or O: a reply only where the table shows that it is.
    Text,
};

/// `cell` without a final full stop, and a whole number without the zeros that a spreadsheet may
/// give it: "2.0" and "2.00E+00" are "2". The view is into `cell`.
std::string_view plainValue(std::string_view cell);

Mark markOf(std::string_view cell, const ReadOptions& options);

inline bool isReply(Mark mark) {
    return mark < Mark::Blank;
}

class Column {
public:
    struct Cell {
        Mark mark = Mark::Blank;
        std::optional<TextId> value = {}; ///< Among `values`.
    };

    explicit Column(std::string text = {})
        : heading(std::move(text)), about(headingOf(heading)), asks(asksYesOrNo(heading)) {}

    void add(std::string_view cell, const ReadOptions& options);
    Cell read(std::string_view cell, const ReadOptions& options) const;

    /// From now on, and in the counts so far, its initials are replies.
    void takeInitials();

    /// Blanks are not counted.
    std::size_t count(Mark mark) const { return count(mark, mark); }
    std::size_t count(Mark first, Mark last) const;
    std::size_t replies() const { return count(Mark::No, Mark::Ring); }
    std::size_t others() const { return count(Mark::Number, Mark::Text); }
    std::size_t filled() const { return replies() + others(); }
    std::size_t denials() const {
        return count(Mark::No, Mark::Probably) + count(Mark::Zero, Mark::Half);
    }
    bool isNumeric() const {
        return 2 * (count(Mark::Zero, Mark::One) + count(Mark::Number)) > filled();
    }

    /// Whether it is meant for replies, so that any other cell in it is a mistake.
    bool holdsReplies() const;

    /// How many of `values` pass `test`.
    std::size_t valuesThat(bool (*test)(std::string_view)) const;

    std::string heading;
    Heading about;
    bool asks; ///< Whether its heading is a question that yes or no would answer.

    /// Its first different cells, as plain values: enough to tell names from a few values.
    TextTable values;

private:
    // A large table has few spellings, so each is worked out once.
    struct Spelling {
        std::string text;
        Cell cell;
        std::uint32_t uses = 0;
    };

    std::vector<Spelling> spellings_;
    std::array<std::uint32_t, static_cast<std::size_t>(Mark::Text) + 1> counts_{};
    bool readsInitials_ = false;
};

} // namespace twenty::table
