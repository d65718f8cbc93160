#include "formats/nested/sides.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <unordered_map>

#include "formats/text/words.hpp"

namespace twenty {
namespace {

struct Opposites {
    std::string_view first;
    std::string_view second;
};

constexpr auto replies = std::to_array<Opposites>({{"yes", "no"},
                                                   {"true", "false"},
                                                   {"y", "n"},
                                                   {"t", "f"},
                                                   {"positive", "negative"},
                                                   {"affirmative", "negative"},
                                                   {"oui", "non"},
                                                   {"ja", "nein"},
                                                   {"ja", "nee"},
                                                   {"si", "no"},
                                                   {"sí", "no"},
                                                   {"sim", "nao"},
                                                   {"sim", "não"}});
constexpr auto places =
    std::to_array<Opposites>({{"left", "right"}, {"first", "second"}, {"l", "r"}, {"0", "1"}});

constexpr std::size_t longestName = 40;
constexpr std::size_t longestWord = 11;

std::span<const Opposites> oppositesOf(SideWords words) {
    return words == SideWords::Replies ? std::span<const Opposites>(replies) : places;
}

// A letter or two turn up inside any word, so they must stand apart, as in `yNode` or `on_y`.
bool standsApart(std::string_view name, std::size_t start, std::size_t end) {
    const auto isLower = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    const auto isBreak = [&](std::size_t at) {
        return at == 0 || at == name.size() || !isAsciiLetter(name[at - 1]) ||
               !isAsciiLetter(name[at]) || (isLower(name[at - 1]) && !isLower(name[at]));
    };
    return end - start > 2 || (isBreak(start) && isBreak(end));
}

// `noQuestion` needs no `yesQuestion` to be a branch beside `yesAnimal`.
Side sideOfFirstWord(std::string_view name) {
    const std::size_t end = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1);
    const std::string word = lowerAscii(name.substr(0, std::min(end, longestWord)));
    return word == "yes" ? Side::First : word == "no" ? Side::Second : Side::None;
}

} // namespace

Side sideOfValue(std::string_view value, SideWords words) {
    if (value.size() > longestWord)
        return Side::None;
    const std::string lower = lowerAscii(value);
    for (const auto& [first, second] : oppositesOf(words))
        if (lower == first || lower == second)
            return lower == first ? Side::First : Side::Second;
    return Side::None;
}

std::vector<Side> sidesOfNames(const std::vector<std::string_view>& names, SideWords words) {
    // Each name's side, by its lower case.
    std::unordered_map<std::string, std::uint32_t> found;
    for (const std::string_view name : names)
        if (name.size() <= longestName && !name.ends_with("[]"))
            found.try_emplace(lowerAscii(name), 0);
    for (const std::string_view name : names) {
        const std::string lower = lowerAscii(name);
        if (!found.contains(lower))
            continue;
        for (const auto& [first, second] : oppositesOf(words))
            for (std::size_t at = 0; (at = lower.find(first, at)) != std::string::npos; ++at) {
                const auto other = found.find(std::string(lower).replace(at, first.size(), second));
                if (other == found.end() || !standsApart(name, at, at + first.size()))
                    continue;
                found.find(lower)->second = static_cast<std::uint32_t>(Side::First);
                other->second = static_cast<std::uint32_t>(Side::Second);
            }
    }
    std::vector<Side> sides(names.size());
    for (std::size_t id = 0; id < names.size(); ++id) {
        const auto entry = found.find(lowerAscii(names[id]));
        if (entry == found.end())
            continue;
        sides[id] = static_cast<Side>(entry->second);
        if (sides[id] == Side::None && words == SideWords::Replies)
            sides[id] = sideOfFirstWord(names[id]);
    }
    return sides;
}

bool isWording(std::string_view text) {
    const auto isLetter = [](char byte) { return isAsciiLetter(byte) || (byte & 0x80) != 0; };
    return std::ranges::any_of(text, isLetter) && !spellsNull(text) &&
           sideOfValue(text, SideWords::Replies) == Side::None;
}

} // namespace twenty
