// Keeps other consoles from saving a file while this one reads, merges and replaces it.
#pragma once

#include <filesystem>
#include <string>

#include "console/descriptor.hpp"

namespace twenty {

class SaveLock {
public:
    /// Waits until no other console is saving `path`. Throws FileError if that takes a minute. It
    /// locks nothing if `path` is no ordinary file or can't be written, which the save will find.
    explicit SaveLock(const std::string& path);
    SaveLock(const SaveLock&) = delete;
    SaveLock& operator=(const SaveLock&) = delete;
    ~SaveLock() { release(); }

    /// Why the file system gave no lock, if it didn't.
    const std::string& failure() const { return failure_; }

private:
    bool tryToLock(const std::string& path);
    void release();

    Descriptor file_;
    std::filesystem::path lockFile_; // Locked in place of a file that is yet to be made.
    std::string failure_;
};

} // namespace twenty
