#include "app/decks/deck_summary.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "language/phrases.hpp"

namespace twenty {
namespace {

struct Unit {
    std::string_view name;
    std::uint64_t minutes;
};

constexpr std::uint64_t minutesInDay = std::uint64_t{24} * 60;
constexpr std::array<Unit, 5> units = {{{"year", 365 * minutesInDay},
                                        {"month", 31 * minutesInDay},
                                        {"day", minutesInDay},
                                        {"hour", 60},
                                        {"minute", 1}}};

std::string timeSince(std::uint64_t then, std::uint64_t now) {
    const std::uint64_t minutes = (now - std::min(now, then)) / 60'000;
    for (const Unit& unit : units)
        if (minutes >= unit.minutes)
            return filledIn("$1 ago", {counted(minutes / unit.minutes, unit.name)});
    return "just now";
}

} // namespace

std::string sizeInWords(const DeckSummary& deck) {
    return counted(deck.kind->entriesAmong(deck.size), deck.kind->entry);
}

std::string ageInWords(const DeckSummary& deck, std::uint64_t now) {
    return filledIn(deck.edited ? "Changed $1" : "Added $1", {timeSince(deck.changed, now)});
}

std::string deletionInWords(const DeckSummary& deck, std::uint64_t now) {
    return filledIn("Deleted $1", {timeSince(deck.deleted, now)});
}

} // namespace twenty
