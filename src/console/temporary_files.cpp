#include "console/temporary_files.hpp"

#include <cerrno>
#include <charconv>
#include <csignal>
#include <optional>
#include <string>

#include <fcntl.h>
#include <sys/file.h>

namespace twenty {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = ".twenty-";

std::string nameOf(pid_t writer, int attempt) {
    return std::string(prefix) + std::to_string(writer) + '-' + std::to_string(attempt) + ".tmp";
}

// Nothing unless `nameOf` could have made the name.
std::optional<pid_t> writerOf(const std::string& name) {
    if (!name.starts_with(prefix))
        return std::nullopt;
    const char* end = name.data() + name.size();
    pid_t writer = 0;
    int attempt = 0;
    const char* dash = std::from_chars(name.data() + prefix.size(), end, writer).ptr;
    if (dash != end)
        std::from_chars(dash + 1, end, attempt);
    return writer > 0 && name == nameOf(writer, attempt) ? std::optional(writer) : std::nullopt;
}

bool isStale(const fs::path& path, pid_t writer) {
    if (writer != ::getpid() && (::kill(writer, 0) == 0 || errno != ESRCH))
        return false;
    // A writer on another machine shows only by its lock.
    const Descriptor file(::open(path.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK));
    return file.isOpen() && (::flock(file.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

} // namespace

Temporary createTemporary(const fs::path& folder, mode_t mode) {
    for (int attempt = 0;; ++attempt) {
        Temporary made{Descriptor(), folder / nameOf(::getpid(), attempt)};
        made.file = Descriptor(::open(made.path.c_str(), O_WRONLY | O_CREAT | O_EXCL, mode));
        if (made.file.isOpen())
            ::flock(made.file.get(), LOCK_EX | LOCK_NB);
        if (made.file.isOpen() || errno != EEXIST)
            return made;
    }
}

void removeStaleTemporaries(const fs::path& folder) {
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable), end; !unreadable && entry != end;
         entry.increment(unreadable)) {
        const auto writer = writerOf(entry->path().filename());
        if (writer && isStale(entry->path(), *writer))
            ::unlink(entry->path().c_str());
    }
}

} // namespace twenty
