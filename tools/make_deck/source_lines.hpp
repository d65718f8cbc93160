// The lines of a deck's source files, which know where they stand for the sake of errors.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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

/// All but comments and blank lines.
std::vector<SourceLine> linesOf(const SourceFile& file);

/// The parts of `text` between `separator`s, trimmed, less the empty ones.
std::vector<std::string> partsOf(std::string_view text, char separator);

/// `name (level rest)`, as a question's key and a thing's names are written.
struct Heading {
    std::string name;
    std::uint8_t level = 0;
    std::string rest;
};

/// Refuses `text`, a part of `line`, unless its brackets open with a `levelName` from 1 to 5.
Heading headingOf(const SourceLine& line, std::string_view text, const std::string& levelName);

} // namespace twenty
