#include "console/errors.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace twenty {

void throwSystemError(const std::string& file, std::string_view action) {
    const char* reason = std::strerror(errno);
    throw FileError(file, std::string(action) + ": " + reason);
}

void report(const std::string& file, std::string_view text, std::size_t line) {
    const std::string place = line == 0 ? file : file + ':' + std::to_string(line);
    std::fflush(stdout);
    std::fputs(printable((place + ": ").append(text) + '\n').c_str(), stderr);
}

void report(const FileError& error) {
    report(error.file, error.cause(), error.line());
}

std::string printable(std::string_view text) {
    const auto byteAt = [&](std::size_t i) {
        return i < text.size() ? static_cast<unsigned char>(text[i]) : 0;
    };
    std::string shown;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const int byte = byteAt(i);
        const bool isC0 = (byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7F;
        const bool isC1 = byte == 0xC2 && byteAt(i + 1) >= 0x80 && byteAt(i + 1) <= 0x9F;
        shown += isC0 || isC1 ? "\uFFFD" : text.substr(i, 1);
        i += isC1 ? 1 : 0;
    }
    return shown;
}

} // namespace twenty
