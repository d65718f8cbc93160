// The one rule on overwriting: a file that was read is replaced only by one that holds all that it
// held.
#pragma once

#include <optional>
#include <string>

#include "formats/formats.hpp"

namespace twenty {

/// What the rule needs to know of a file that was read.
struct FileAsRead {
    std::string path;
    Format format = Format::Qa;
    First first = First::No;
    std::string unkept = {}; ///< As in Loaded.

    static FileAsRead of(const std::string& path, const Loaded& loaded);

    /// What it would lose by being written again in `newFormat`. Empty if nothing.
    std::string lossAs(Format newFormat) const;
};

/// Where a deck is to be written, and how.
struct Output {
    std::string path;
    Format format;
    std::optional<First> first;

    /// Throws FileError.
    void write(const Deck& deck) const;
};

/// The output for a `deck` that was read from `input`. It takes the format and order that are
/// asked for, and else those of `input` if `path` is that file, or those that its name calls for.
/// Throws FileError if `input` would be replaced with less.
Output outputFor(const std::string& path, const Deck& deck, const FileAsRead& input,
                 std::optional<Format> format = {}, std::optional<First> first = {});

/// Whether writing to `written` would replace the file that `read` gave. Either may be `-`.
bool isSameFile(const std::string& read, const std::string& written);

/// Where play saves what the file at `path` can't take.
std::string deckBeside(const std::string& path);

} // namespace twenty
