#include "console/replacing.hpp"

#include <filesystem>

#include "console/errors.hpp"
#include "console/file_writing.hpp"

namespace twenty {
namespace {

// A list of names is also a table of one column.
Format formatByName(const Deck& deck, const std::string& path) {
    const Format format = formatForFileName(path);
    return deck.holdsNames() && (format == Format::Qa || format == Format::Table) ? Format::Names
                                                                                  : format;
}

} // namespace

FileAsRead FileAsRead::of(const std::string& path, const Loaded& loaded) {
    return {path, loaded.format, loaded.deck.info().first, loaded.unkept};
}

std::string FileAsRead::lossAs(Format newFormat) const {
    if (!unkept.empty() || newFormat == format)
        return unkept;
    return "its format, which is " + std::string(formatName(format));
}

void Output::write(const Deck& deck) const {
    writeDeckFile(path, deck, format, first);
}

Output outputFor(const std::string& path, const Deck& deck, const FileAsRead& input,
                 std::optional<Format> format, std::optional<First> first) {
    if (!isSameFile(input.path, path)) {
        // The name's order wins, since it is how the file will be read.
        const std::optional<First> byName = orderForFileName(path);
        return {path, format.value_or(formatByName(deck, path)), byName ? byName : first};
    }
    if (const std::string loss = input.lossAs(format.value_or(input.format)); !loss.empty())
        throw FileError(path, "this file was read, and writing over it would lose " + loss +
                                  "; name another file to write");
    return {path, input.format, input.first};
}

bool isSameFile(const std::string& read, const std::string& written) {
    namespace fs = std::filesystem;
    std::error_code unknown;
    return written != "-" && fs::is_regular_file(written, unknown) &&
           fs::equivalent(read == "-" ? "/dev/stdin" : read, written, unknown);
}

// The whole name stays, so that birds.csv and birds.txt never share one.
std::string deckBeside(const std::string& path) {
    return path + ".deck";
}

} // namespace twenty
