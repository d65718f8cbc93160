// Reads files from disk, within the limit on their size.
#pragma once

#include <string>

#include "formats/formats.hpp"

namespace twenty {

/// Whether nothing is at `path`. False where that can't be told, so that reading says why.
bool isMissing(const std::string& path);

/// The whole of a file, or of standard input for `-`. Throws FileError; a file that is too large
/// is refused unread.
std::string readFile(const std::string& path);

/// Parses the bytes of `options.fileName`. Throws FileError.
Loaded parseFile(std::string bytes, const ReadOptions& options);

/// Writes the reader's note and warnings to standard error.
void reportWarnings(const std::string& path, const Loaded& loaded);

} // namespace twenty
