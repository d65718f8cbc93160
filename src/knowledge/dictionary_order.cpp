#include "knowledge/dictionary_order.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

#include "language/text.hpp"

namespace twenty {
namespace {

// Keys are sorted by a few bytes at a time, held as a number, so a comparison follows no pointer.
constexpr std::size_t bytesInPiece = 7;

struct Item {
    std::uint64_t piece = 0;
    NodeId position = 0;

    bool operator<(const Item& other) const {
        return piece != other.piece ? piece < other.piece : position < other.position;
    }
};

// Items whose keys agree up to `offset`.
struct Run {
    std::span<Item> items;
    std::size_t offset = 0;
};

// The first bytes of `rest`, then its length as far as it matters, so that a shorter key is first.
std::uint64_t pieceOf(std::string_view rest) {
    std::uint64_t piece = 0;
    for (std::size_t at = 0; at < bytesInPiece; ++at)
        piece = piece << 8 | (at < rest.size() ? static_cast<unsigned char>(rest[at]) : 0U);
    return piece << 8 | std::min(rest.size(), bytesInPiece + 1);
}

bool endsKey(std::uint64_t piece) {
    return (piece & 0xFF) <= bytesInPiece;
}

// Sorts by the next piece. Items that it leaves tied become a new run, or are struck out as
// repeats.
void sortRun(const Run& run, const std::vector<std::string>& keys, std::vector<Run>& runs) {
    for (Item& item : run.items)
        item.piece = pieceOf(std::string_view(keys[item.position]).substr(run.offset));
    if (!std::is_sorted(run.items.begin(), run.items.end()))
        std::sort(run.items.begin(), run.items.end());
    for (auto first = run.items.begin(); first != run.items.end();) {
        const auto end = std::find_if(first, run.items.end(),
                                      [&](const Item& item) { return item.piece != first->piece; });
        if (endsKey(first->piece))
            std::for_each(first + 1, end, [](Item& repeat) { repeat.position = noNode; });
        else if (end - first > 1)
            runs.push_back({{first, end}, run.offset + bytesInPiece});
        first = end;
    }
}

} // namespace

std::vector<NodeId> dictionaryOrder(const std::vector<std::string>& names) {
    std::vector<std::string> keys(names.size());
    std::vector<Item> items(names.size());
    for (NodeId position = 0; position < names.size(); ++position) {
        keys[position] = searchKey(names[position]);
        items[position].position = position;
    }
    for (std::vector<Run> runs{{items}}; !runs.empty();) {
        const Run run = runs.back();
        runs.pop_back();
        sortRun(run, keys, runs);
    }
    std::vector<NodeId> order;
    order.reserve(items.size());
    for (const Item& item : items)
        if (item.position != noNode)
            order.push_back(item.position);
    return order;
}

} // namespace twenty
