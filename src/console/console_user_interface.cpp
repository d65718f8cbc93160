#include "console/console_user_interface.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>

#include <sys/select.h>
#include <unistd.h>

#include "console/errors.hpp"
#include "knowledge/limits.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr std::size_t blockBytes = 4096;

// Enough for a game to see that a reply is too long. The rest of such a line is dropped.
constexpr std::size_t mostLineBytes = 8 * maxLineCharacters;

volatile std::sig_atomic_t interrupted = 0;

void noteInterruption(int /*signal*/) {
    interrupted = 1;
}

// False if a signal came first.
bool waitForInput() {
    // Signals are let in only inside pselect, so none can slip between the test and the wait.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    while (interrupted == 0) {
        fd_set input;
        FD_ZERO(&input);
        FD_SET(STDIN_FILENO, &input);
        if (::pselect(STDIN_FILENO + 1, &input, nullptr, nullptr, nullptr, &before) >= 0 ||
            errno != EINTR)
            break;
    }
    sigprocmask(SIG_SETMASK, &before, nullptr);
    return interrupted == 0;
}

} // namespace

ConsoleUserInterface::ConsoleUserInterface() {
    struct sigaction action{};
    action.sa_handler = noteInterruption;
    // A broken pipe means that nobody sees the prompts any more.
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
        sigaction(signal, &action, nullptr);
}

void ConsoleUserInterface::print(const std::string& message) {
    std::fputs(printable(message).c_str(), stdout);
}

void ConsoleUserInterface::println(const std::string& message) {
    print(message + '\n');
}

bool ConsoleUserInterface::readMore() {
    unread_.resize(blockBytes);
    next_ = 0;
    const ssize_t count =
        !ended_ && waitForInput() ? ::read(STDIN_FILENO, unread_.data(), blockBytes) : 0;
    ended_ = count <= 0;
    unread_.resize(ended_ ? 0 : static_cast<std::size_t>(count));
    return !ended_;
}

std::string ConsoleUserInterface::nextLine() {
    std::fflush(stdout);
    std::string line;
    bool isWhole = false;
    while (!isWhole && (next_ < unread_.size() || readMore())) {
        const char byte = unread_[next_++];
        isWhole = byte == '\n';
        if (!isWhole && line.size() < mostLineBytes)
            line += byte;
    }
    if (!isWhole && (line.empty() || interrupted != 0)) {
        println("");
        throw InputEnded{};
    }
    if (line.ends_with('\r'))
        line.pop_back();
    return line;
}

bool ConsoleUserInterface::nextBoolean() {
    return meansYes(nextLine());
}

std::optional<Reply> ConsoleUserInterface::nextOptionalReply() {
    try {
        return UserInterface::nextOptionalReply();
    } catch (const InputEnded&) {
        return std::nullopt;
    }
}

bool ConsoleUserInterface::confirm(const std::string& prompt) {
    print(prompt + ' ');
    return nextBoolean();
}

std::string ConsoleUserInterface::askForFileName() {
    std::string name;
    while (name.empty()) {
        print("What is the file name? ");
        name = trimmed(nextLine());
    }
    return name;
}

bool ConsoleUserInterface::isAttended() const {
    return !ended_ && ::isatty(STDIN_FILENO) == 1;
}

} // namespace twenty
