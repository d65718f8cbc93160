#include "console/file_writing.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <new>
#include <tuple>

#include <fcntl.h>
#include <sys/stat.h>

#include "console/errors.hpp"
#include "console/file_reading.hpp"
#include "console/temporary_files.hpp"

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

// As far as we may: only root can give a file away, and some file systems have no modes.
void copyOwnerAndMode(const struct stat& old, int file) {
    if (::fchown(file, old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(file, static_cast<uid_t>(-1), old.st_gid);
    ::fchmod(file, old.st_mode & 07777);
}

// On macOS, fsync leaves the bytes in the drive's own cache. Not every file system can do more.
bool syncToDisk(int file) {
#ifdef F_FULLFSYNC
    if (::fcntl(file, F_FULLFSYNC) == 0)
        return true;
#endif
    return ::fsync(file) == 0;
}

void replace(const std::string& path, std::string_view bytes, const struct stat* old) {
    const fs::path target = targetOf(path);
    const fs::path folder = folderToWriteIn(path);
    removeStaleTemporaries(folder);
    const HeldSignals held;
    const Temporary temporary = createTemporary(folder, old ? 0600 : 0666);
    if (!temporary.file.isOpen())
        throwSystemError(path, cannotWrite);
    try {
        writeAll(temporary.file.get(), bytes, path);
        if (old)
            copyOwnerAndMode(*old, temporary.file.get());
        if (!syncToDisk(temporary.file.get()) ||
            std::rename(temporary.path.c_str(), target.c_str()) != 0)
            throwSystemError(path, cannotWrite);
    } catch (...) {
        ::unlink(temporary.path.c_str());
        throw;
    }
    // Makes the rename last through a power cut, where a folder can be synced at all.
    if (const Descriptor opened(::open(folder.c_str(), O_RDONLY)); opened.isOpen())
        syncToDisk(opened.get());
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

Written writtenFor(const std::string& path, const Deck& deck, Format format,
                   std::optional<First> first) {
    try {
        return writeDeck(deck, format, first);
    } catch (const FormatError& error) {
        throw FileError(path, error.cause(), error.line());
    } catch (const std::bad_alloc&) {
        throw FileError(path, "there is not enough memory to write the file");
    }
}

void writeDeckFile(const std::string& path, const Deck& deck, Format format,
                   std::optional<First> first) {
    const Written written = writtenFor(path, deck, format, first);
    writeFile(path, written.bytes);
    for (const std::string& note : written.notes)
        report(path, "note: " + note);
}

fs::path folderToWriteIn(const std::string& path) {
    const fs::path target = targetOf(path);
    return target.has_parent_path() ? target.parent_path() : ".";
}

} // namespace twenty
