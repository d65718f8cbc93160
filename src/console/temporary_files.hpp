// The files that a save is written to before it takes the old file's place.
#pragma once

#include <filesystem>

#include <sys/types.h>

#include "console/descriptor.hpp"

namespace twenty {

struct Temporary {
    Descriptor file;
    std::filesystem::path path;
};

/// Makes `.twenty-PID-N.tmp`. If it can't, the file is not open and `errno` says why.
Temporary createTemporary(const std::filesystem::path& folder, mode_t mode);

/// Removes those that a killed console left in `folder`, as far as it may, and no other file.
void removeStaleTemporaries(const std::filesystem::path& folder);

} // namespace twenty
