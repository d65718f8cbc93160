#include "game/asking/words.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "knowledge/text.hpp"

namespace twenty {
namespace {

// Needs a letter other than NUL, which no word has.
bool isAmong(char letter, const char* letters) {
    return std::strchr(letters, letter) != nullptr;
}

// Leaves out the punctuation and symbols of Latin-1, Arabic, Indic and Chinese text, and emoji.
bool isLetter(char32_t code) {
    if (code < 0xC0)
        return (code >= 'a' && code <= 'z') || (code >= '0' && code <= '9');
    return code != 0x2BC && code != 0x60C && code != 0x61F && code != 0x964 &&
           (code < 0x2000 || code > 0x303F) && (code < 0xFE00 || code > 0x1FFFF) &&
           code != Character::invalid;
}

// Thai, Lao, kana and Chinese, and Korean, which joins its particles to its words.
bool standsAlone(char32_t code) {
    return (code >= 0xE00 && code <= 0xEFF) || code >= 0x3040;
}

// Replaces `ending` if at least `least` letters come before it.
bool cut(std::string& word, const char* ending, std::size_t least, const char* newEnding = "") {
    const std::size_t length = std::strlen(ending);
    const bool fits = word.size() >= length + least && word.ends_with(ending);
    if (fits)
        word.erase(word.size() - length) += newEnding;
    return fits;
}

// Whether a final e would make another word of it, as with "hop" and "plan".
bool isShortSyllable(std::string_view word) {
    const std::size_t vowel = word.find_first_of("aeiouy");
    return vowel > 0 && vowel < word.size() && vowel + 2 == word.size() &&
           !isAmong(word.back(), "aeiouywx");
}

bool endsDoubled(std::string_view word) {
    return word.size() > 3 && word.back() == word[word.size() - 2];
}

// Children also write b and d the wrong way round.
bool soundAlike(char one, char other) {
    for (const char* letters : {"aeiouy", "ckq", "csz", "fv", "gj", "mn", "bd"})
        if (isAmong(one, letters) && isAmong(other, letters))
            return true;
    return false;
}

bool mayBeginAlike(std::string_view one, std::string_view other) {
    return one.size() > 1 && other.size() > 1 &&
           (one[0] == other[0] || one[0] == other[1] || one[1] == other[0] ||
            soundAlike(one[0], other[0]));
}

// The cost of one word having `word[at]` where the other has nothing.
int costOfExtra(std::string_view word, std::size_t at) {
    const char letter = word[at];
    const char next = at + 1 < word.size() ? word[at + 1] : ' ';
    if (at == 0)
        return (letter == 'k' && next == 'n') || (letter == 'w' && next == 'r') ? 1 : 3;
    const bool unheard = isAmong(letter, "aeiouyhw") || letter == word[at - 1] ||
                         (isAmong(letter, "cl") && next == 'k') || (letter == 'g' && next == 'h');
    return unheard ? 1 : 2;
}

} // namespace

std::vector<std::string> wordsOf(std::string_view text) {
    const std::string key = searchKey(text) + ' ';
    std::vector<std::string> words;
    std::string word;
    bool afterApostrophe = false;
    for (std::string_view rest = key; !rest.empty();) {
        const auto [code, bytes] = takeCharacter(rest);
        if (isLetter(code) && !standsAlone(code)) {
            word += bytes;
            continue;
        }
        if (!word.empty() && !(afterApostrophe && (word == "s" || word == "t")))
            words.push_back(word);
        if (isLetter(code))
            words.emplace_back(bytes);
        afterApostrophe = code == '\'' || code == U'’' || code == U'‘' || code == U'ʼ';
        word.clear();
    }
    return words;
}

std::string stemOf(std::string_view word) {
    // Questions ask about both clothes and cloth.
    if (word == "clothes" || word == "clothing")
        return "clothes";
    std::string stem(word);
    if (!cut(stem, "ies", 2, "y") && !cut(stem, "ied", 2, "y") && !stem.ends_with("ss") &&
        !stem.ends_with("us"))
        cut(stem, "s", 3);
    // Not "string", "shed" or "speed".
    if (stem.find_first_of("aeiouy") < stem.size() - (stem.ends_with('g') ? 3 : 2) &&
        !stem.ends_with("eed") && (cut(stem, "ing", 3) || cut(stem, "ed", 3))) {
        if (isShortSyllable(stem))
            stem += 'e';
        else if (endsDoubled(stem) && !isAmong(stem.back(), "flsz"))
            stem.pop_back();
    }
    cut(stem, "our", 3, "or");
    cut(stem, "tre", 2, "ter");
    cut(stem, "ie", 3, "y");
    cut(stem, "ll", 4, "l");
    if (cut(stem, "e", 3) && isShortSyllable(stem))
        stem += 'e';
    return stem;
}

std::string rootOf(std::string_view stem) {
    static constexpr std::array endings{"ation", "ion",  "ity",  "ly",  "y",   "er",  "est",
                                        "ous",   "al",   "ful",  "en",  "ish", "ian", "an",
                                        "abl",   "ment", "ness", "ist", "ic",  "e"};
    std::string root(stem);
    for (const char* ending : endings)
        if (cut(root, ending, 4))
            break;
    if (endsDoubled(root) && root.size() > 4)
        root.pop_back();
    return root;
}

int spellingDistance(std::string_view typed, std::string_view word, int most) {
    constexpr std::size_t longest = 31;
    // Nearly all of a vocabulary is ruled out here.
    const std::size_t longer = std::max(typed.size(), word.size());
    if (longer > longest || static_cast<int>(2 * longer - typed.size() - word.size()) > most ||
        !mayBeginAlike(typed, word))
        return most + 1;
    // The usual table of edit distances, of which a swap needs the last three rows.
    std::array<std::array<int, longest + 1>, 3> rows; // NOLINT(*member-init): written before read
    int leastAbove = 0;
    for (std::size_t i = 0; i <= typed.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        const int extra = i > 0 ? costOfExtra(typed, i - 1) : 0;
        int least = row[0] = i > 0 ? above[0] + extra : 0;
        for (std::size_t j = 1; j <= word.size(); ++j) {
            int cost = row[j - 1] + costOfExtra(word, j - 1);
            if (i > 0) {
                const char ours = typed[i - 1];
                const char theirs = word[j - 1];
                const int change = ours == theirs ? 0 : soundAlike(ours, theirs) ? 1 : 2 + (i == 1);
                cost = std::min(cost, std::min(above[j] + extra, above[j - 1] + change));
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

} // namespace twenty
