// The lines of a deck's source files, which know where they stand for the sake of errors.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/about/clauses.hpp"

namespace twenty {

struct SourceFile {
    std::string name;
    std::string text;
};

/// Throws std::runtime_error if it can't be read.
SourceFile readSourceFile(const std::filesystem::path& path);

struct SourceLine {
    std::string where; ///< `FILE:LINE`.
    std::size_t indent = 0;
    std::string text;

    /// Throws std::runtime_error, as `FILE:LINE: cause`.
    [[noreturn]] void refuse(const std::string& cause) const;

    /// What stands before and after the first `mark`, trimmed. Refuses a line without one.
    std::pair<std::string, std::string> around(std::string_view mark,
                                               const std::string& expected) const;
};

/// All that is wrong with a source, so that one run shows its writer everything.
class Faults {
public:
    void add(const SourceLine& line, const std::string& cause);

    /// Runs `step`, and notes what it refuses.
    template <class Step>
    void attempt(Step step) {
        try {
            step();
        } catch (const std::runtime_error& refusal) {
            report_ += std::string(refusal.what()) + '\n';
        }
    }

    /// Throws std::runtime_error, with a line of `FILE:LINE: cause` for each fault, if there is
    /// one.
    void raise() const;

private:
    std::string report_;
};

/// A line, and after it those that add to it.
using Entry = std::vector<SourceLine>;

/// All but comments and blank lines. A line that opens with one of `marks` adds to the one above.
std::vector<Entry> entriesOf(const SourceFile& file, std::string_view marks, Faults& faults);

/// What the lines of `entry` that open with `mark` say, joined by `glue`.
std::string markedText(const Entry& entry, char mark, std::string_view glue);

/// What the `=` lines of `entry` say.
Description descriptionOf(const Entry& entry, Faults& faults);

/// `name (level rest)`, as a question's key and a thing's names are written.
struct Bracketed {
    std::string name;
    std::uint8_t level = 0;
    std::string rest;
};

/// Refuses `text`, a part of `line`, unless its brackets open with a `levelName` from 1 to 5.
Bracketed headingOf(const SourceLine& line, std::string_view text, const std::string& levelName);

} // namespace twenty
