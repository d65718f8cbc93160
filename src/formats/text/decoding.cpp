#include "formats/text/decoding.hpp"

#include <algorithm>
#include <utility>

#include "formats/text/byte_scan.hpp"
#include "formats/text/lines.hpp"

namespace twenty {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr char dosEndMark = '\x1A';

constexpr std::string_view western = "windows-1252";

[[noreturn]] void refuseBinary(std::size_t line) {
    throw FormatError(line, "the file holds binary data, not text; choose a plain text file");
}

// With no byte order mark, UTF-16 shows by its ASCII characters: their zeros fall on one side.
std::string wideEncodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
        return bytes[0] == 0 ? "UTF-32BE" : "UTF-32LE";
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return bytes[0] == '\xFE' ? "UTF-16BE" : "UTF-16LE";
    const std::string_view head = bytes.substr(0, 2000);
    const auto zeros = static_cast<std::size_t>(std::ranges::count(head, '\0'));
    if (zeros < 3 || zeros * 16 <= head.size() || head.find("\0\0\0"sv) != head.npos)
        return "";
    return head.find('\0') % 2 == 0 ? "UTF-16BE" : "UTF-16LE";
}

// Bytes that aren't Unicode belie a declaration that they are.
std::string declaredEncodingOf(std::string_view bytes) {
    std::string_view rest = trimmed(bytes.substr(0, bytes.substr(0, 200).find("?>")));
    if (!rest.starts_with("<?xml") || rest.find("encoding") == rest.npos)
        return "";
    rest.remove_prefix(rest.find("encoding"));
    rest.remove_prefix(rest.find_first_of("'\"") + 1);
    const std::string name(rest.substr(0, rest.find_first_of("'\"")));
    return lowerAscii(name).starts_with("utf") ? "" : name;
}

std::string detectedEncodingOf(std::string_view bytes) {
    // A detector looks at only so much, and the first accent may come late.
    const auto first = std::ranges::find_if(bytes, [](char byte) { return (byte & 0x80) != 0; });
    bytes = bytes.substr(std::max<std::ptrdiff_t>(first - bytes.begin() - 2000, 0), 8000);
    auto found =
        encodingLibrary.detect ? encodingLibrary.detect(bytes) : std::vector<std::string>();
    found.resize(2);
    // It names a Windows code page only on seeing a byte that ISO lacks, which Polish ą is not.
    if (found[0] == "ISO-8859-2" && found[1] == "pl" && bytes.find('\xB9') != bytes.npos)
        return "windows-1250";
    return found[0] == "ISO-8859-1" || found[0] == "UTF-8" ? std::string(western) : found[0];
}

std::string converted(std::string_view bytes, const std::string& encoding) {
    if (!encodingLibrary.toUtf8)
        throw FormatError(0, "the file isn't UTF-8, and this program was built without ICU");
    std::string text = encodingLibrary.toUtf8(bytes, encoding);
    if (text.empty())
        throw FormatError(0, filledIn("the file can't be read as $1; it may be cut short, or in "
                                      "another encoding. Save it again as UTF-8",
                                      {encoding.empty() ? "text" : excerpt(encoding)}));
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

bool stopsInCharacter(std::string_view text) {
    for (std::size_t cut = 1; cut <= 3 && cut <= text.size(); ++cut)
        if (static_cast<unsigned char>(text[text.size() - cut]) >= 0xC2)
            return isUtf8(text.substr(0, text.size() - cut)) &&
                   !survey(text.substr(0, text.size() - cut)).isAscii;
    return false;
}

// A file that two editors have worked on may be UTF-8 but for some lines.
bool isMostlyUtf8(std::string_view bytes) {
    std::ptrdiff_t lead = 0;
    for (Lines lines(bytes); lines.advanceAnyLength();)
        lead += !isUtf8(lines.line()) ? -1 : survey(lines.line()).isAscii ? 0 : 1;
    return lead >= 0;
}

void convertCodePage(Decoded& file) {
    const std::string bytes = std::exchange(file.text, {});
    file.encoding = declaredEncodingOf(bytes);
    if (file.encoding.empty() && stopsInCharacter(bytes))
        throw FormatError(lineAt(bytes, bytes.size()),
                          "the file stops in the middle of a character; it may be cut short");
    if (!file.encoding.empty() || !isMostlyUtf8(bytes)) {
        file.encoding = file.encoding.empty() ? detectedEncodingOf(bytes) : file.encoding;
        file.text = converted(bytes, file.encoding);
        return;
    }
    file.encoding = western;
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size()) + 1);
        rest.remove_prefix(line.size());
        if (!isUtf8(line) && file.warnings.empty())
            file.warnings.push_back({lineAt(file.text, file.text.size()),
                                     "the file mixes UTF-8 with another encoding"});
        file.text += isUtf8(line) ? std::string(line) : converted(line, file.encoding);
    }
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

Decoded decode(std::string bytes, const std::string& encoding) {
    std::string known = wideEncodingOf(bytes);
    // A save leaves UTF-8, which the same command must not then garble.
    if (!encoding.empty() && (!known.empty() || survey(bytes).isAscii || !isUtf8(bytes)))
        known = encoding;
    if (!known.empty() && bytes.size() % 2 == 1 && bytes.back() == dosEndMark)
        bytes.pop_back();
    if (!known.empty() && !bytes.empty())
        bytes = converted(bytes, known);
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
    Decoded file{std::move(bytes), found.lineEnds + 1, known};
    if (!found.isAscii && !isUtf8(file.text))
        convertCodePage(file);
    return file;
}

} // namespace twenty
