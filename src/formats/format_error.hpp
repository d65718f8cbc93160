// What the readers and writers throw.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace twenty {

/// A file that can't be read, or a deck that can't be written in a format. `what()` is
/// "line 212: cause", or the cause alone where no line is at fault.
class FormatError : public std::runtime_error {
public:
    FormatError(std::size_t line, const std::string& cause)
        : std::runtime_error(line == 0 ? cause : "line " + std::to_string(line) + ": " + cause),
          line_(line), cause_(cause) {}

    /// Counts from 1. 0 where no line is at fault.
    std::size_t line() const { return line_; }

    /// What is wrong, and what to do about it.
    const std::string& cause() const { return cause_; }

private:
    std::size_t line_;
    std::string cause_;
};

/// A sound file that doesn't say which branch comes first. Ask whether the answer to
/// `question` is yes for `thing`, which lies in its first branch, and read again with the order.
class OrderUnknown : public FormatError {
public:
    OrderUnknown(std::string exampleQuestion, std::string exampleThing)
        : FormatError(0, "the file doesn't say whether yes or no comes first"),
          question(std::move(exampleQuestion)), thing(std::move(exampleThing)) {}

    std::string question;
    std::string thing;
};

/// One of a table's columns, and what was made of it.
struct TableColumn {
    enum class Use : std::uint8_t {
        Empty,
        LeftOut,
        Things,
        OtherNames,
        Picture,
        Familiarity,
        Replies,
        Values
    };

    std::string place; ///< Such as "column B", which `ReadOptions::things` takes.
    std::string heading;
    bool couldBeThings = false;
    Use use = Use::Empty;
};

/// A table whose things may be in any of `columns`. Read again with `ReadOptions::things`.
class ThingsUnknown : public FormatError {
public:
    ThingsUnknown(const std::string& why, std::vector<TableColumn> choices)
        : FormatError(0, why), columns(std::move(choices)) {}

    std::vector<TableColumn> columns;
};

/// A table in which `mark`, the answer to `question` for `thing`, may mean yes or no. Read again
/// with it in `ReadOptions::yesMarks` or `noMarks`.
class MarkUnknown : public FormatError {
public:
    struct Example {
        std::string mark;
        std::string question;
        std::string thing;
    };

    MarkUnknown(std::size_t line, const std::string& why, Example cell)
        : FormatError(line, why), example(std::move(cell)) {}

    Example example;
};

/// A file that isn't recognised as anything that can be read. `ReadOptions::from` may still read
/// it.
class NotRecognised : public FormatError {
public:
    using FormatError::FormatError;
};

/// A `.deck` file or a stored edit from a later version of the game.
class NewerVersion : public FormatError {
public:
    using FormatError::FormatError;
};

} // namespace twenty
