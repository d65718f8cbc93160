#include "formats/foreign.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "formats/text/words.hpp"

namespace twenty {
namespace {

using namespace std::string_view_literals;

struct Sign {
    std::string_view bytes;
    std::string_view kind;
};

constexpr std::array signatures{
    Sign{"%PDF-", "a PDF document"},
    Sign{"{\\rtf", "a rich text (RTF) document, as Word and TextEdit save"},
    Sign{"\xD0\xCF\x11\xE0", "a Word or other Office document"},
    Sign{"\x89PNG", "a PNG image"},
    Sign{"\xFF\xD8\xFF", "a JPEG image"},
    Sign{"GIF87a", "a GIF image"},
    Sign{"GIF89a", "a GIF image"},
    Sign{"\x1F\x8B", "a gzip archive"},
    Sign{"7z\xBC\xAF", "a 7-Zip archive"},
    Sign{"Rar!\x1A", "a RAR archive"},
    Sign{"\177ELF", "a binary program"},
    Sign{"MZ\x90\0"sv, "a binary program"},
    Sign{"\xCA\xFE\xBA\xBE", "a binary program"},
    Sign{"\xAC\xED\0"sv, "a Java program's binary data"},
    Sign{"SQLite format 3\0"sv, "an SQLite database"},
    Sign{"bplist00", "an Apple web archive or property list"},
    Sign{"From: <Saved by", "a saved web page"},
    Sign{"MIME-Version:", "a saved web page or an email"},
    Sign{"version https://git-lfs", "a Git LFS pointer to the real file"},
    Sign{"```json", "JSON in a Markdown code fence, whose two lines must be removed"},
    Sign{"```xml", "XML in a Markdown code fence, whose two lines must be removed"},
    Sign{"[InternetShortcut]", "a shortcut to a web page"},
};

// What an archive is, by the name of something in it.
constexpr std::array zipEntries{
    Sign{"word/", "a Word document"},
    Sign{"xl/work", "an Excel workbook"},
    Sign{"ppt/", "a PowerPoint presentation"},
    Sign{"opendocument.spreadsheet", "an OpenDocument workbook"},
    Sign{"Index/Tables/", "a Numbers workbook"},
    Sign{"opendocument", "an OpenDocument file"},
    Sign{"[Content_Types].xml", "a Word or other Office document"},
};

constexpr std::array pageTags{"head"sv, "body"sv, "meta"sv, "div"sv, "pre"sv, "script"sv};

bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string_view afterBlanks(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

// Any other tag may be a student's own, so it counts only as the first.
bool isWebPage(std::string_view lower) {
    if (!lower.starts_with('<') || holds(lower, "<animals"))
        return false;
    const std::string_view first = lower.substr(1, lower.find_first_of(" \t\r\n>") - 1);
    return holds(lower, "<!doctype html") || holds(lower, "<html") ||
           std::ranges::count(pageTags, first) > 0;
}

} // namespace

std::string_view foreignKind(std::string_view bytes) {
    // An .xls file names its content in UTF-16.
    if (bytes.starts_with("\xD0\xCF\x11\xE0") && holds(bytes, "W\0o\0r\0k\0b\0o\0o\0k\0"sv))
        return "an Excel workbook";
    for (const auto& [signature, kind] : signatures)
        if (bytes.starts_with(signature))
            return kind;
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6")) {
        // An archive ends with the names of all that it holds.
        const std::string_view listing =
            bytes.substr(bytes.size() - std::min<std::size_t>(bytes.size(), 1 << 16));
        for (const auto& [entry, kind] : zipEntries)
            if (holds(bytes.substr(0, 1 << 16), entry) || holds(listing, entry))
                return kind;
        return "a zip archive";
    }
    const std::string head = lowerAscii(afterBlanks(bytes).substr(0, 2000));
    if (isWebPage(head))
        return "a web page (HTML)";
    return head.starts_with("digraph ") || head.starts_with("digraph{") ? "a Graphviz drawing" : "";
}

std::string refusalOfKind(std::string_view kind) {
    return filledIn(
        kind.ends_with("workbook")
            ? "this is $1; copy its cells and paste them with Paste text on the "
              "page's Decks tab, or save it as CSV"
            : "this is $1; the game reads trees as plain text (Q:/A:, I:/L: or bare lines), "
              "XML or JSON, and .deck files, name lists and tables as CSV",
        {kind});
}

} // namespace twenty
