#include "console/file_reading.hpp"

#include <algorithm>
#include <cerrno>
#include <new>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>

#include "console/descriptor.hpp"
#include "console/errors.hpp"
#include "knowledge/limits.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr std::size_t firstBlockBytes = 65536;
constexpr std::string_view cannotRead = "can't read the file";

[[noreturn]] void refuseAsTooLarge(const std::string& path) {
    throw FileError(path, "the file is too large: the limit is " +
                              std::to_string(maxFileBytes >> 20) + " MB");
}

[[noreturn]] void refuseForMemory(const std::string& path) {
    throw FileError(path, "there is not enough memory to read the file");
}

// Reads `size` bytes, or as many as there are, and returns how many.
std::size_t fill(const Descriptor& file, char* buffer, std::size_t size, const std::string& path) {
    std::size_t filled = 0;
    while (filled < size) {
        const ssize_t count = ::read(file.get(), buffer + filled, size - filled);
        if (count == 0)
            break;
        if (count > 0)
            filled += static_cast<std::size_t>(count);
        else if (errno != EINTR)
            throwSystemError(path, cannotRead);
    }
    return filled;
}

// `expected` is a guess: a pipe has no size, and a file may grow.
std::string readToEnd(const Descriptor& file, std::size_t expected, const std::string& path) {
    std::string bytes;
    // The spare room lets a final newline or a few lessons be added without moving the whole.
    bytes.reserve(expected + (expected == firstBlockBytes ? 0 : firstBlockBytes));
    bytes.resize(expected);
    std::size_t size = fill(file, bytes.data(), expected, path);
    for (char next = 0; size == bytes.size() && fill(file, &next, 1, path) == 1;) {
        if (size == maxFileBytes)
            refuseAsTooLarge(path);
        bytes.resize(std::min(2 * size, maxFileBytes));
        bytes[size++] = next;
        size += fill(file, bytes.data() + size, bytes.size() - size, path);
    }
    bytes.resize(size);
    return bytes;
}

std::string choicesAmong(const std::vector<TableColumn>& columns) {
    std::string choices;
    for (const TableColumn& column : columns)
        if (column.couldBeThings)
            choices += filledIn(choices.empty() ? "'$1'" : ", '$1'",
                                {column.heading.empty() ? column.place : column.heading});
    return shortened(choices, 300);
}

} // namespace

bool isMissing(const std::string& path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) != 0 && errno == ENOENT;
}

std::string readFile(const std::string& path) {
    const Descriptor file(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY));
    struct stat status{};
    if (!file.isOpen() || ::fstat(file.get(), &status) != 0)
        throwSystemError(path, cannotRead);
    const bool hasSize = S_ISREG(status.st_mode) && status.st_size > 0;
    if (hasSize && std::cmp_greater(status.st_size, maxFileBytes))
        refuseAsTooLarge(path);
    try {
        return readToEnd(file, hasSize ? static_cast<std::size_t>(status.st_size) : firstBlockBytes,
                         path);
    } catch (const std::bad_alloc&) {
        refuseForMemory(path);
    }
}

Loaded parseFile(std::string bytes, const ReadOptions& options) {
    try {
        return readDeck(std::move(bytes), options);
    } catch (const OrderUnknown& unknown) {
        throw FileError(options.fileName, unknown.cause() + ". If the answer to '" +
                                              unknown.question + "' for '" + unknown.thing +
                                              "' is yes, run this again with --first yes; " +
                                              "if it is no, with --first no");
    } catch (const ThingsUnknown& unknown) {
        throw FileError(options.fileName,
                        filledIn("$1; run this again with --things and one of $2",
                                 {unknown.cause(), choicesAmong(unknown.columns)}));
    } catch (const MarkUnknown& unknown) {
        const auto& [mark, question, thing] = unknown.example;
        throw FileError(options.fileName,
                        filledIn("$1. If the answer to '$2' for '$3' is yes, run this again with "
                                 "--yes $4; if it is no, with --no $4",
                                 {unknown.cause(), question, thing, mark}),
                        unknown.line());
    } catch (const NotRecognised& error) {
        throw FileError(options.fileName,
                        filledIn("$1. If it is a list of names, add --from names", {error.cause()}),
                        error.line());
    } catch (const FormatError& error) {
        throw FileError(options.fileName, error.cause(), error.line());
    } catch (const std::bad_alloc&) {
        refuseForMemory(options.fileName);
    }
}

void reportWarnings(const std::string& path, const Loaded& loaded) {
    if (loaded.isInCodePage())
        report(path, filledIn("note: read as $1; if its letters look wrong, name its encoding "
                              "with --encoding",
                              {loaded.encoding}));
    if (!loaded.note.empty())
        report(path, "note: " + loaded.note);
    for (const Warning& warning : loaded.warnings)
        report(path, "warning: " + warning.text, warning.line);
}

} // namespace twenty
