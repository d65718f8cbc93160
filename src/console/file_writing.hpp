// Writes files so that a failure or a kill leaves the old one or the new one, whole.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "console/descriptor.hpp"
#include "formats/formats.hpp"

namespace twenty {

/// Writes a temporary file, syncs it and renames it over `path`, following symbolic links and
/// keeping the permissions. `-`, a pipe or a device is simply written to. Throws FileError.
void writeFile(const std::string& path, std::string_view bytes);

/// `writeDeck`, but it throws a FileError about `path`.
Written writtenFor(const std::string& path, const Deck& deck, Format format,
                   std::optional<First> first = {});

/// Writes that with `writeFile`, and says on standard error what the format changed or left behind.
void writeDeckFile(const std::string& path, const Deck& deck, Format format,
                   std::optional<First> first = {});

/// The folder in which `writeFile` makes its temporary file: that of the end of any symbolic links.
std::filesystem::path folderToWriteIn(const std::string& path);

} // namespace twenty
