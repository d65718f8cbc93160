#include "language/text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <unordered_map>

#include <utf8proc.h>

namespace twenty {
namespace {

bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

bool isBlank(char32_t code) {
    if (code < 0x80)
        return code == ' ' || (code >= '\t' && code <= '\r');
    return code == 0xA0 || code == 0x1680 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F ||
           code == 0x205F || code == 0x3000 || code == 0xFEFF;
}

bool isControl(char32_t code) {
    return code < ' ' || (code >= 0x7F && code <= 0x9F) || code == 0x2028 || code == 0x2029;
}

// Nearly every text is so, and a search of a large deck takes a key of them all.
bool isPlainAscii(std::string_view text) {
    char before = ' ';
    for (const char byte : text) {
        if (!isAscii(byte) || byte < ' ' || (byte == ' ' && before == ' '))
            return false;
        before = byte;
    }
    return before != ' ';
}

std::string withSingleSpaces(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    for (text = trimmed(text); !text.empty();) {
        const auto [code, bytes] = takeCharacter(text);
        if (!isBlank(code))
            result += bytes;
        else if (result.back() != ' ')
            result += ' ';
    }
    return result;
}

// Bytes that are not UTF-8 leave the text as it is. The page's tables serve only these options: see
// cmake/libraries/utf8proc.
void normalise(std::string& text, utf8proc_option_t form) {
    const auto options = static_cast<utf8proc_option_t>( // NOLINT(*EnumCastOutOfRange): flags
        UTF8PROC_CASEFOLD | UTF8PROC_COMPAT | form);
    utf8proc_uint8_t* mapped = nullptr;
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    const auto length = utf8proc_map(bytes, std::ssize(text), &mapped, options);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, std::free);
    if (length > 0)
        text.assign(reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(length));
}

std::string folded(std::string_view text, utf8proc_option_t form) {
    const bool plain = isPlainAscii(text);
    std::string key = plain ? std::string(text) : withSingleSpaces(text);
    if (!plain && !std::ranges::all_of(key, isAscii))
        normalise(key, form);
    for (char& byte : key)
        byte = static_cast<char>(byte + (byte >= 'A' && byte <= 'Z' ? 'a' - 'A' : 0));
    return key;
}

using Range = std::pair<char32_t, char32_t>;

bool isInOneOf(std::span<const Range> ranges, char32_t code) {
    return std::ranges::any_of(
        ranges, [&](const Range& range) { return code >= range.first && code <= range.second; });
}

// The marks that writers leave out: accents, the points of Hebrew and Arabic, and the choice of an
// emoji's style. The vowels of Hindi and Thai and the voicing of kana are marks too, but spell
// words.
bool isAccent(char32_t code) {
    static constexpr std::array<Range, 7> ranges{{{0x300, 0x36F},
                                                  {0x591, 0x5BD},
                                                  {0x5BF, 0x5C2},
                                                  {0x64B, 0x65F},
                                                  {0x670, 0x670},
                                                  {0x1DC0, 0x1DFF},
                                                  {0xFE00, 0xFE0F}}};
    return isInOneOf(ranges, code);
}

// Unicode doesn't take these letters apart, though dictionaries file them under the plain ones.
void replaceStrokedLetters(std::string& key) {
    using Pair = std::pair<std::string_view, std::string_view>;
    static constexpr std::array<Pair, 8> letters{{{"ø", "o"},
                                                  {"ł", "l"},
                                                  {"đ", "d"},
                                                  {"ð", "d"},
                                                  {"ħ", "h"},
                                                  {"ı", "i"},
                                                  {"æ", "ae"},
                                                  {"œ", "oe"}}};
    for (const auto& [letter, plain] : letters)
        for (auto at = key.find(letter); at != std::string::npos; at = key.find(letter, at))
            key.replace(at, letter.size(), plain);
}

std::string searchKeyOfWhole(std::string_view text) {
    std::string apart = folded(text, UTF8PROC_DECOMPOSE);
    if (std::ranges::all_of(apart, isAscii))
        return apart;
    std::string key;
    for (std::string_view rest = apart; !rest.empty();)
        if (const auto [code, bytes] = takeCharacter(rest); !isAccent(code))
            key += bytes;
    normalise(key, UTF8PROC_COMPOSE);
    replaceStrokedLetters(key);
    return key.empty() ? apart : key;
}

// Letters whose keys don't depend on their neighbours: Latin, Greek, Cyrillic, Hebrew, Arabic,
// kana, Chinese and whole Korean syllables.
bool foldsAlone(char32_t code) {
    static constexpr std::array<Range, 10> ranges{{{0xC0, 0x2AF},
                                                   {0x386, 0x481},
                                                   {0x48A, 0x52F},
                                                   {0x5D0, 0x5EA},
                                                   {0x621, 0x64A},
                                                   {0x1E00, 0x1EFF},
                                                   {0x3041, 0x3096},
                                                   {0x30A1, 0x30FC},
                                                   {0x4E00, 0x9FFF},
                                                   {0xAC00, 0xD7A3}}};
    return isInOneOf(ranges, code);
}

// Many times quicker than utf8proc, which would take most of the time that a list of names takes
// to open. Nothing unless the text is only such letters and ASCII, with single spaces between.
std::optional<std::string> searchKeyByLetters(std::string_view text) {
    thread_local std::unordered_map<char32_t, std::string> letterKeys;
    std::string key(text);
    std::size_t length = 0;
    while (!text.empty()) {
        if (const char byte = text.front(); isAscii(byte)) {
            if (byte < ' ' || (byte == ' ' && (length == 0 || text.size() == 1 || text[1] == ' ')))
                return std::nullopt;
            key[length++] = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + 'a' - 'A') : byte;
            text.remove_prefix(1);
            continue;
        }
        const auto [code, bytes] = takeCharacter(text);
        if (!foldsAlone(code))
            return std::nullopt;
        std::string& letterKey = letterKeys[code];
        if (letterKey.empty())
            letterKey = searchKeyOfWhole(bytes);
        if (letterKey.size() > bytes.size())
            return std::nullopt;
        for (const char byte : letterKey)
            key[length++] = byte;
    }
    key.resize(length);
    return key;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    // Most texts start and end so, and large decks are trimmed node by node.
    const auto isVisibleAscii = [](char byte) { return byte > ' ' && isAscii(byte); };
    if (text.empty() || (isVisibleAscii(text.front()) && isVisibleAscii(text.back())))
        return text;
    while (!text.empty() && isBlank(firstCharacter(text).code))
        takeCharacter(text);
    while (!text.empty() && isBlank(lastCharacter(text).code))
        text.remove_suffix(lastCharacter(text).bytes.size());
    return text;
}

std::size_t questionMarkLength(std::string_view text) {
    if (text.empty() || isAscii(text.back()))
        return text.ends_with('?') ? 1 : 0;
    for (const std::string_view mark : {"？", "؟"})
        if (text.ends_with(mark))
            return mark.size();
    return 0;
}

bool endsWithQuestionMark(std::string_view text) {
    return questionMarkLength(trimmed(text)) > 0;
}

std::string matchKey(std::string_view text) {
    std::string_view bare = trimmed(text);
    while (const std::size_t mark = questionMarkLength(bare))
        bare = trimmed(bare.substr(0, bare.size() - mark));
    return folded(bare.empty() ? text : bare, UTF8PROC_COMPOSE);
}

std::string searchKey(std::string_view text) {
    std::optional<std::string> key = searchKeyByLetters(text);
    return key ? std::move(*key) : searchKeyOfWhole(text);
}

std::string typedLine(std::string_view text) {
    std::string line;
    while (!text.empty()) {
        const auto [code, bytes] = takeCharacter(text);
        if (code == Character::invalid || code == 0xFFFE || code == 0xFFFF)
            line += "\uFFFD";
        else
            line += isControl(code) ? " " : bytes;
    }
    return std::string(trimmed(line));
}

} // namespace twenty
