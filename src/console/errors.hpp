// What goes wrong with a call or a file, and how it is reported.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "formats/format_error.hpp"

namespace twenty {

enum ExitStatus : std::uint8_t { Success = 0, BadFile = 1, BadCall = 2 };

/// A file that can't be read or written. `what()` is "line 212: cause", or the cause alone.
class FileError : public FormatError {
public:
    FileError(std::string fileName, const std::string& cause, std::size_t line = 0)
        : FormatError(line, cause), file(std::move(fileName)) {}

    std::string file;
};

/// A call that asks for something that can't be done, whatever the files hold.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws a FileError whose cause is `action`, a colon and what `errno` says.
[[noreturn]] void throwSystemError(const std::string& file, std::string_view action);

/// Writes `FILE:LINE: text` to standard error, or `FILE: text` if `line` is 0.
void report(const std::string& file, std::string_view text, std::size_t line = 0);
void report(const FileError& error);

/// `text` with each control character that could command a terminal replaced by U+FFFD.
std::string printable(std::string_view text);

} // namespace twenty
