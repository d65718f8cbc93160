#include "console/save_lock.hpp"

#include <cerrno>
#include <chrono>
#include <cstring>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "console/errors.hpp"
#include "console/file_reading.hpp"
#include "console/file_writing.hpp"

namespace twenty {
namespace {

namespace fs = std::filesystem;

bool isAt(const Descriptor& file, const fs::path& path) {
    struct stat held{};
    struct stat named{};
    return ::fstat(file.get(), &held) == 0 && ::stat(path.c_str(), &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

} // namespace

SaveLock::SaveLock(const std::string& path) : lockFile_(folderToWriteIn(path) / ".twenty.lock") {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!tryToLock(path)) {
        release();
        if (std::chrono::steady_clock::now() >= deadline)
            throw FileError(path, "another program has kept the file locked for a minute");
        std::this_thread::sleep_for(10ms);
    }
}

// False if it is worth trying again.
bool SaveLock::tryToLock(const std::string& path) {
    const bool missing = isMissing(path);
    if (std::error_code unknown; path == "-" || (!missing && !fs::is_regular_file(path, unknown)))
        return true;
    // NFS locks only what is open for writing, which a folder can't be.
    Descriptor file(missing ? ::open(lockFile_.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW, 0666)
                            : ::open(path.c_str(), O_RDWR | O_NONBLOCK));
    if (!file.isOpen())
        return true;
    if (::flock(file.get(), LOCK_EX | LOCK_NB) != 0) {
        if (errno == EWOULDBLOCK || errno == EINTR)
            return false;
        failure_ = std::strerror(errno);
    }
    file_ = std::move(file);
    // The last holder may have made the file, or renamed a new one into place, meanwhile.
    return !failure_.empty() || isAt(file_, isMissing(path) ? lockFile_ : fs::path(path));
}

void SaveLock::release() {
    if (isAt(file_, lockFile_))
        ::unlink(lockFile_.c_str());
    file_ = Descriptor();
}

} // namespace twenty
