#include "console/file_writing.hpp"

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <new>
#include <thread>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "console/errors.hpp"
#include "console/file_reading.hpp"

namespace twenty {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view cannotWrite = "can't write the file";

// Where a chain of symbolic links ends, even if nothing is there yet.
fs::path targetOf(fs::path path) {
    constexpr int mostLinks = 40;
    for (int links = 0; links < mostLinks; ++links) {
        std::error_code notALink;
        const fs::path next = fs::read_symlink(path, notALink);
        if (notALink)
            break;
        path = path.parent_path() / next;
    }
    return path;
}

fs::path folderOf(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

void writeAll(int file, std::string_view bytes, const std::string& path) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(file, bytes.data(), bytes.size());
        if (count >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(count));
        else if (errno != EINTR)
            throwSystemError(path, cannotWrite);
    }
}

// Holds back Ctrl-C and its kin while it lives, so that they leave no temporary file behind.
class HeldSignals {
public:
    HeldSignals() {
        sigset_t held;
        sigemptyset(&held);
        for (const int signal : {SIGINT, SIGTERM, SIGHUP})
            sigaddset(&held, signal);
        sigprocmask(SIG_BLOCK, &held, &before_);
    }
    HeldSignals(const HeldSignals&) = delete;
    ~HeldSignals() { sigprocmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

struct Temporary {
    Descriptor file;
    fs::path path;
};

Temporary createIn(const fs::path& folder, mode_t mode, const std::string& path) {
    for (int attempt = 0;; ++attempt) {
        const fs::path name = folder / (".twenty-" + std::to_string(::getpid()) + '-' +
                                        std::to_string(attempt) + ".tmp");
        Descriptor file(::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL, mode));
        if (file.isOpen())
            return {std::move(file), name};
        if (errno != EEXIST)
            throwSystemError(path, cannotWrite);
    }
}

// As far as we may: only root can give a file away, and some file systems have no modes.
void copyOwnerAndMode(const struct stat& old, int file) {
    if (::fchown(file, old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(file, static_cast<uid_t>(-1), old.st_gid);
    ::fchmod(file, old.st_mode & 07777);
}

void replace(const std::string& path, std::string_view bytes, const struct stat* old) {
    const fs::path target = targetOf(path);
    const HeldSignals held;
    const Temporary temporary = createIn(folderOf(target), old ? 0600 : 0666, path);
    try {
        writeAll(temporary.file.get(), bytes, path);
        if (old)
            copyOwnerAndMode(*old, temporary.file.get());
        if (::fsync(temporary.file.get()) != 0 ||
            std::rename(temporary.path.c_str(), target.c_str()) != 0)
            throwSystemError(path, cannotWrite);
    } catch (...) {
        ::unlink(temporary.path.c_str());
        throw;
    }
    // Makes the rename last through a power cut, where a folder can be synced at all.
    if (const Descriptor folder(::open(folderOf(target).c_str(), O_RDONLY)); folder.isOpen())
        ::fsync(folder.get());
}

bool isAt(const Descriptor& file, const fs::path& path) {
    struct stat held{};
    struct stat named{};
    return ::fstat(file.get(), &held) == 0 && ::stat(path.c_str(), &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

} // namespace

void writeFile(const std::string& path, std::string_view bytes) {
    if (path == "-" || path == "/dev/stdout") {
        std::fflush(stdout);
        return writeAll(STDOUT_FILENO, bytes, path);
    }
    if (isMissing(path))
        return replace(path, bytes, nullptr);
    // Renaming alone would replace a file that is marked read-only.
    const Descriptor existing(::open(path.c_str(), O_WRONLY));
    struct stat old{};
    if (!existing.isOpen() || ::fstat(existing.get(), &old) != 0)
        throwSystemError(path, cannotWrite);
    if (S_ISREG(old.st_mode))
        replace(path, bytes, &old);
    else
        writeAll(existing.get(), bytes, path);
}

void writeFileBy(const std::string& path, const std::function<Written()>& writer) {
    Written written;
    try {
        written = writer();
    } catch (const FormatError& error) {
        throw FileError(path, error.cause(), error.line());
    } catch (const std::bad_alloc&) {
        throw FileError(path, "there is not enough memory to write the file");
    }
    writeFile(path, written.bytes);
    for (const std::string& note : written.notes)
        report(path, "note: " + note);
}

void writeDeckFile(const std::string& path, const Deck& deck, Format format,
                   std::optional<First> first) {
    writeFileBy(path, [&] { return writeDeck(deck, format, first); });
}

Descriptor lockForSaving(const std::string& path) {
    using namespace std::chrono_literals;
    // A file that is yet to be made is stood in for by its folder.
    const auto lockable = [&] {
        return isMissing(path) ? folderOf(targetOf(path)) : fs::path(path);
    };
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (std::chrono::steady_clock::now() < deadline) {
        Descriptor lock(::open(lockable().c_str(), O_RDONLY | O_NONBLOCK));
        if (!lock.isOpen())
            return lock;
        if (::flock(lock.get(), LOCK_EX | LOCK_NB) == 0) {
            // The last holder may have renamed a new file into place meanwhile.
            if (isAt(lock, lockable()))
                return lock;
        } else if (errno != EWOULDBLOCK) {
            return lock;
        }
        std::this_thread::sleep_for(10ms);
    }
    throw FileError(path, "another program has kept the file locked for a minute");
}

} // namespace twenty
