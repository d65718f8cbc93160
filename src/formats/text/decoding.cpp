#include "formats/text/decoding.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "formats/text/byte_scan.hpp"
#include "formats/text/lines.hpp"
#include "language/utf8.hpp"

namespace twenty {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr char dosEndMark = '\x1A';

struct WideEncoding {
    std::size_t unitSize;
    bool bigEndian;
};

[[noreturn]] void refuseBinary(std::size_t line) {
    throw FormatError(line, "the file holds binary data, not text; choose a plain text file");
}

// With no byte order mark, UTF-16 shows by its ASCII characters: their zeros fall on one side.
std::optional<WideEncoding> wideEncodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
        return WideEncoding{4, bytes[0] == 0};
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return WideEncoding{2, bytes[0] == '\xFE'};
    const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 1000);
    std::size_t zerosFirst = 0;
    std::size_t zerosSecond = 0;
    for (std::size_t i = 0; i < units; ++i) {
        zerosFirst += bytes[2 * i] == 0 ? 1 : 0;
        zerosSecond += bytes[2 * i + 1] == 0 ? 1 : 0;
    }
    const auto [fewer, more] = std::minmax(zerosFirst, zerosSecond);
    if (more >= 3 && more * 8 > units && fewer * 4 < more)
        return WideEncoding{2, zerosFirst > zerosSecond};
    return std::nullopt;
}

std::string fromWide(std::string_view bytes, WideEncoding encoding) {
    std::string text;
    text.reserve(bytes.size() / encoding.unitSize);
    const auto refuse = [&](const char* cause) {
        throw FormatError(lineAt(text, text.size()), cause);
    };
    const auto takeUnit = [&] {
        if (bytes.size() < encoding.unitSize)
            refuse("the file stops in the middle of a character; it may be cut short");
        char32_t unit = 0;
        for (std::size_t i = 0; i < encoding.unitSize; ++i)
            unit = unit << 8 | static_cast<unsigned char>(
                                   bytes[encoding.bigEndian ? i : encoding.unitSize - 1 - i]);
        bytes.remove_prefix(encoding.unitSize);
        return unit;
    };
    while (!bytes.empty() && bytes != std::string_view(&dosEndMark, 1)) {
        char32_t code = takeUnit();
        if (code >= 0xD800 && code < 0xDC00)
            if (const char32_t low = takeUnit(); low >= 0xDC00 && low < 0xE000)
                code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
        if ((code >= 0xD800 && code < 0xE000) || code > 0x10FFFF)
            refuse("a character is damaged, or the file is binary; save it again as UTF-8");
        appendUtf8(text, code);
    }
    return text;
}

void dropDosEndMark(std::string& text) {
    const std::size_t last = text.find_last_not_of("\r\n");
    if (last == std::string::npos || text[last] != dosEndMark)
        return;
    const std::size_t first = text.find_last_not_of(dosEndMark, last) + 1;
    // One that ends a whole line belongs to that line's text.
    if (last + 1 == text.size() || first == 0 || text[first - 1] == '\n' || text[first - 1] == '\r')
        text.resize(first);
}

// CR CR LF is what a CRLF file becomes when it is converted a second time.
void unifyLineEnds(std::string& text) {
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos)
        return;
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r')
            text[kept++] = text[at];
        else if (text[at + 1] != '\n' && (text[at + 1] != '\r' || text[at + 2] != '\n'))
            text[kept++] = '\n';
    }
    text.resize(kept);
}

// Returns the longest run of bytes outside ASCII.
std::size_t appendWindows1252(std::string& text, std::string_view line) {
    constexpr std::u32string_view from0x80 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    static_assert(from0x80.size() == 0x20);
    std::size_t run = 0;
    std::size_t longest = 0;
    for (const char byte : line) {
        const char32_t code = static_cast<unsigned char>(byte);
        appendUtf8(text, code >= 0x80 && code < 0xA0 ? from0x80[code - 0x80] : code);
        run = code < 0x80 ? 0 : run + 1;
        longest = std::max(longest, run);
    }
    return longest;
}

bool stopsInCharacter(std::string_view text) {
    for (std::size_t cut = 1; cut <= 3 && cut <= text.size(); ++cut)
        if (static_cast<unsigned char>(text[text.size() - cut]) >= 0xC2)
            return isUtf8(text.substr(0, text.size() - cut)) &&
                   !survey(text.substr(0, text.size() - cut)).isAscii;
    return false;
}

// Line by line, since a file that two editors have worked on may hold both encodings.
std::string fromWindows1252(std::string_view bytes, std::vector<Warning>& warnings) {
    if (stopsInCharacter(bytes))
        throw FormatError(lineAt(bytes, bytes.size()),
                          "the file stops in the middle of a character; it may be cut short");
    std::string text;
    text.reserve(bytes.size() + bytes.size() / 8);
    std::size_t firstConverted = 0;
    bool doubtful = false;
    for (std::size_t number = 1; !bytes.empty(); ++number) {
        const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size()) + 1);
        bytes.remove_prefix(line.size());
        if (isUtf8(line)) {
            text += line;
            doubtful = doubtful || !survey(line).isAscii;
        } else {
            // Western words have no long runs of accented letters: other alphabets do.
            doubtful = appendWindows1252(text, line) > 3 || doubtful;
            firstConverted = firstConverted == 0 ? number : firstConverted;
        }
    }
    if (doubtful)
        warnings.push_back({firstConverted, "text that isn't UTF-8 was read as Windows-1252; if "
                                            "its letters look wrong, save the file as UTF-8"});
    return text;
}

// Binary data with no NUL in it still holds far more control characters than any text.
void checkForBinary(std::string_view text) {
    if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos)
        refuseBinary(lineAt(text, nul));
    const std::string_view head = text.substr(0, 1000);
    const auto isOdd = [](char byte) { return (byte & 0xE0) == 0 && (byte < '\t' || byte > '\r'); };
    const auto odd = static_cast<std::size_t>(std::ranges::count_if(head, isOdd));
    if (odd * 32 > head.size() && !isUtf8(text))
        refuseBinary(1);
}

} // namespace

Decoded decode(std::string bytes, std::vector<Warning>& warnings) {
    if (const auto wide = wideEncodingOf(bytes))
        bytes = fromWide(bytes, *wide);
    std::size_t marks = 0;
    while (std::string_view(bytes).substr(marks).starts_with(byteOrderMark))
        marks += byteOrderMark.size();
    bytes.erase(0, marks);
    dropDosEndMark(bytes);

    Survey found = survey(bytes);
    if (found.hasControls) {
        unifyLineEnds(bytes);
        checkForBinary(bytes);
        found = survey(bytes);
    }
    if (!found.isAscii && !isUtf8(bytes))
        bytes = fromWindows1252(bytes, warnings);
    return {std::move(bytes), found.lineEnds + 1};
}

} // namespace twenty
