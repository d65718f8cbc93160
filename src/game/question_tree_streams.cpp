// Apart from play(), so that a program that never calls these doesn't link the streams library.
#include <array>
#include <istream>
#include <ostream>
#include <stdexcept>
#include <utility>

#include "formats/formats.hpp"
#include "game/question_tree.hpp"
#include "knowledge/limits.hpp"

namespace twenty {
namespace {

void requireUsable(const std::ios& stream) {
    if (stream.fail())
        throw std::invalid_argument("the stream has already failed");
}

// Stops just past the limit, which the reader then refuses: a stream may have no end.
std::string readAll(std::istream& in) {
    requireUsable(in);
    std::string bytes;
    std::array<char, 8192> block{};
    while (bytes.size() <= maxFileBytes) {
        // From the buffer, since reaching the end is no failure and must not throw as one.
        const std::streamsize count = in.rdbuf()->sgetn(block.data(), block.size());
        if (count <= 0)
            break;
        bytes.append(block.data(), static_cast<std::size_t>(count));
    }
    return bytes;
}

void writeAll(std::ostream& out, const Deck& deck, Format format) {
    requireUsable(out);
    const std::string bytes = writeDeck(deck, format).bytes;
    if (!out.write(bytes.data(), std::ssize(bytes)).flush())
        throw std::ios_base::failure("the tree could not be written");
}

} // namespace

void QuestionTree::save(std::ostream& out) const {
    writeAll(out, deck(), Format::Qa);
}

void QuestionTree::load(std::istream& in, std::optional<First> first) {
    Loaded loaded = readDeck(readAll(in), {.first = first});
    if (!canPlay(loaded.deck))
        throw FormatError(0, "this is a list of names, not a tree of questions");
    replaceDeck(std::move(loaded.deck));
}

std::vector<std::string> QuestionTree::explore() const {
    const std::string bytes = writeDeck(deck(), Format::Il).bytes;
    std::vector<std::string> lines;
    for (std::size_t start = 0; start < bytes.size(); start += lines.back().size() + 1)
        lines.push_back(bytes.substr(start, bytes.find('\n', start) - start));
    return lines;
}

void QuestionTree::serialize(std::ostream& out) const {
    writeAll(out, deck(), Format::Il);
}

} // namespace twenty
