#include "language/distance.hpp"

#include <algorithm>
#include <array>

#include "language/utf8.hpp"

namespace twenty {
namespace {

constexpr std::size_t longest = 40;

// One value a character, so that a slip costs the same in any script.
using Letters = std::u32string_view;
using Buffer = std::array<char32_t, longest>;

Letters lettersOf(std::string_view text, Buffer& buffer) {
    std::size_t count = 0;
    while (!text.empty() && count < longest)
        buffer[count++] = takeCharacter(text).code;
    return {buffer.data(), text.empty() ? count : 0};
}

bool isAmong(char32_t letter, Letters letters) {
    return letters.find(letter) != letters.npos;
}

// Children also write b and d the wrong way round.
bool soundAlike(char32_t one, char32_t other) {
    static constexpr auto groupsOfLetter = [] {
        std::array<unsigned char, 128> groups{};
        unsigned bit = 1;
        for (const std::string_view group : {"aeiouy", "ckq", "csz", "fv", "gj", "mn", "bd"}) {
            for (const char letter : group)
                groups[static_cast<unsigned char>(letter)] |= bit;
            bit *= 2;
        }
        return groups;
    }();
    return (one | other) < 128 && (groupsOfLetter[one] & groupsOfLetter[other]) != 0;
}

// The cost of one word having each letter where the other has nothing.
std::array<int, longest> costsOfExtras(Letters word) {
    std::array<int, longest> costs{word.starts_with(U"kn") || word.starts_with(U"wr") ? 1 : 3};
    for (std::size_t at = 1; at < word.size(); ++at) {
        const char32_t letter = word[at];
        const char32_t next = at + 1 < word.size() ? word[at + 1] : ' ';
        const bool unheard = isAmong(letter, U"aeiouyhw ") || letter == word[at - 1] ||
                             (isAmong(letter, U"cl") && next == 'k') ||
                             (letter == 'g' && next == 'h');
        costs[at] = unheard ? 1 : 2;
    }
    return costs;
}

// The usual table of edit distances, of which a swap needs the last three rows.
int distanceBetween(Letters typed, Letters word, int most) {
    const auto ourExtras = costsOfExtras(typed);
    const auto theirExtras = costsOfExtras(word);
    std::array<std::array<int, longest + 1>, 3> rows; // NOLINT(*member-init): written before read
    int leastAbove = 0;
    for (std::size_t i = 0; i <= typed.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        int least = row[0] = i > 0 ? above[0] + ourExtras[i - 1] : 0;
        for (std::size_t j = 1; j <= word.size(); ++j) {
            int cost = row[j - 1] + theirExtras[j - 1];
            if (i > 0) {
                const char32_t ours = typed[i - 1];
                const char32_t theirs = word[j - 1];
                const int change = ours == theirs ? 0 : soundAlike(ours, theirs) ? 1 : 2 + (i == 1);
                cost = std::min({cost, above[j] + ourExtras[i - 1], above[j - 1] + change});
                if (i > 1 && j > 1 && ours == word[j - 2] && theirs == typed[i - 2])
                    cost = std::min(cost, rows[(i + 1) % 3][j - 2] + 1);
            }
            row[j] = cost;
            least = std::min(least, cost);
        }
        if (least > most && leastAbove >= most)
            return most + 1;
        leastAbove = least;
    }
    return rows[typed.size() % 3][word.size()];
}

} // namespace

int spellingDistance(std::string_view typed, std::string_view word, int most) {
    Buffer ourBuffer;   // NOLINT(*member-init): written before read
    Buffer theirBuffer; // NOLINT(*member-init)
    const Letters ours = lettersOf(typed, ourBuffer);
    const Letters theirs = lettersOf(word, theirBuffer);
    const std::size_t shorter = std::min(ours.size(), theirs.size());
    if (shorter < 2 || static_cast<int>(ours.size() + theirs.size() - 2 * shorter) > most)
        return most + 1;
    return distanceBetween(ours, theirs, most);
}

int distanceAllowed(std::size_t characters) {
    return characters < 3 ? 0 : characters < 6 ? 2 : 3;
}

} // namespace twenty
