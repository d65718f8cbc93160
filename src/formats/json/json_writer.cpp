#include <algorithm>
#include <utility>

#include "formats/json/json.hpp"
#include "formats/readers.hpp"
#include "formats/text/fitter.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

// Indentation that kept growing would make a chain's file grow with the square of its height.
constexpr std::size_t deepestIndented = 24;

// Python's parser, among others, stops at about 1,000.
constexpr std::size_t deepestForOthers = 900;

// Stops early once it has passed the limit on a file's size.
Written write(const Tree& tree, std::size_t indent) {
    struct Task {
        NodeId id; // noNode closes a question.
        std::size_t depth;
        std::string_view before;
        std::string_view after;
    };
    Fitter fitter(Unfit::None);
    std::string bytes;
    const auto startLine = [&](std::size_t depth, std::string_view start) {
        bytes.append(std::min(depth, deepestIndented) * indent, ' ').append(start);
    };
    const auto textOf = [&](NodeId id) {
        return jsonString(fitter.fit(tree.text(id), maxLineCharacters));
    };
    std::size_t height = 0;
    std::vector<Task> tasks{{tree.root(), 0, "", "\n"}};
    while (!tasks.empty() && bytes.size() <= maxFileBytes) {
        const auto [id, depth, before, after] = tasks.back();
        tasks.pop_back();
        height = std::max(height, depth);
        startLine(depth, before);
        if (id == noNode) {
            bytes.append("}").append(after);
        } else if (!tree.isQuestion(id)) {
            bytes.append("{\"answer\": ").append(textOf(id)).append("}").append(after);
        } else {
            bytes += "{\n";
            startLine(depth + 1, "\"question\": " + textOf(id) + ",\n");
            tasks.push_back({noNode, depth, "", after});
            tasks.push_back({tree.child(id, false), depth + 1, "\"no\": ", "\n"});
            tasks.push_back({tree.child(id, true), depth + 1, "\"yes\": ", ",\n"});
        }
    }
    Written written{std::move(bytes), fitter.notes()};
    if (height > deepestForOthers)
        written.notes.push_back("objects are nested " + withCommas(height + 1) +
                                " deep, which the game reads but some other programs can't");
    return written;
}

} // namespace

Written writeJson(const Deck& deck, First) {
    if (Written written = write(deck.tree(), 2); written.bytes.size() <= maxFileBytes)
        return written;
    // The largest trees fit in a file only without indentation.
    return write(deck.tree(), 0);
}

std::string jsonString(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string quoted = "\"";
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte < ' ')
            quoted.append("\\u00").append({hex[byte / 16], hex[byte % 16]});
        else
            quoted.append(byte == '"' || byte == '\\' ? "\\" : "").push_back(character);
    }
    return quoted + '"';
}

} // namespace twenty
