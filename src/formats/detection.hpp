// Tells a file's format by its content.
#pragma once

#include <optional>
#include <string_view>

#include "formats/formats.hpp"

namespace twenty {

struct Detected {
    Format format;
    std::optional<Format> otherwise = {}; ///< Less likely, but right if the file is sound in it.
};

/// Needs decoded text that isn't blank. Of tables, it knows only those that the game writes.
/// One line alone is a name unless `expectsTree`. A file with
/// anything like a marker on any line is never taken for a bare file or a name list.
Detected detect(std::string_view text, bool expectsTree);

/// A zero-width space. A bare file or a name list puts it before a line that would mislead
/// `detect`, and a name list after a final `?`. It is dropped on reading with the other blanks.
inline constexpr std::string_view lineGuard = "\u200B";

/// Whether the guard stands just before the text of `line`.
bool isGuarded(std::string_view line);

/// Whether the first line of `text` is guarded, which keeps it from being read as a table or in
/// another program's layout.
bool startsGuarded(std::string_view text);

/// Whether the lines of `text` would be read as one of those, or refused as a damaged one.
bool seemsLayoutOrTable(std::string_view text);

/// Whether `line` would make a file seem to be something other than a bare file or a name list.
bool needsGuard(std::string_view line, bool isFirst);

} // namespace twenty
