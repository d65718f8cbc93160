#include "formats/formats.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/foreign.hpp"
#include "formats/format_table.hpp"
#include "formats/readers.hpp"
#include "formats/text/lines.hpp"

namespace twenty {
namespace {

constexpr std::size_t sampleLines = 200;

// In the order of their enumerations.
constexpr std::array<std::string_view, 11> layoutNames{
    "standard", "other-xml", "other-json",  "other-markers", "lone-markers",  "marked-questions",
    "paths",    "guesses",   "other-table", "brackets",      "empty-branches"};
constexpr std::array<std::string_view, 3> styleNames{"classic", "knowledge", "animals"};

std::string_view baseName(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

std::string sizeLimit() {
    return "the limit of " + std::to_string(maxFileBytes >> 20) + " MB";
}

void checkNotForeign(std::string_view bytes) {
    if (const std::string_view kind = foreignKind(bytes); !kind.empty())
        throw FormatError(0, refusalOfKind(kind));
}

// These two formats have no markers, so their texts could pass for another's.
bool isReadBackAs(Format format, const std::string& bytes) {
    if ((format != Format::Bare && format != Format::Names) || bytes.empty())
        return true;
    const ReadOptions options{.fileName = format == Format::Bare ? "tree.txt" : ""};
    Source file({bytes}, options);
    return foreignKind(bytes).empty() && rowFor(file) == &rowOf(format) &&
           (format == Format::Bare || isPlainList(file));
}

} // namespace

Source::Source(Decoded decoded, const ReadOptions& readOptions)
    : Decoded(std::move(decoded)), options(readOptions) {
    for (Lines lines(text); sample.size() < sampleLines && lines.advanceAnyLength();)
        sample.push_back(lines.line());
    if (sample.empty())
        throw FormatError(0, "the file is empty; the program that saved it may have failed");
}

const table::Sheet& Source::sheet() {
    return sheet_ ? *sheet_ : sheet_.emplace(table::findSheet(text, options));
}

DeckInfo Source::infoFor(Format format) const {
    const std::string_view name = baseName(options.fileName);
    const std::size_t dot = name.rfind('.');
    return {typedLine(firstCharacters(dot == 0 ? name : name.substr(0, dot), 255)),
            format == Format::Xml    ? Style::Animals
            : format == Format::Bare ? Style::Knowledge
                                     : Style::Classic,
            format};
}

Loaded readDeck(std::string bytes, const ReadOptions& options) {
    if (bytes.size() > maxFileBytes)
        throw FormatError(0, "the file is larger than " + sizeLimit());
    // Once for binary files, which decoding would refuse namelessly, and once for text.
    checkNotForeign(bytes);
    Source file(decode(std::move(bytes), options.encoding), options);
    checkNotForeign(file.text);
    const FormatRow* row = options.from ? &rowOf(*options.from) : rowFor(file);
    if (!row || !row->read)
        throw NotRecognised(0, refusalOfKind("text in a layout that isn't known"));

    Loaded loaded = row->read(file);
    loaded.warnings = std::move(file.warnings);
    loaded.encoding = std::move(file.encoding);
    loaded.unkept = std::move(file.unkept);
    if (loaded.layout != FileLayout::Standard)
        loaded.unkept = "its layout and all else that the game doesn't read";
    // The games' own files are often Western, which gives each byte a letter that leads back to it.
    else if (loaded.isInCodePage() && options.encoding.empty() && loaded.encoding != "windows-1252")
        loaded.unkept = "its letters, if its encoding was mistaken";
    return loaded;
}

Written writeDeck(const Deck& deck, Format format, std::optional<First> first) {
    const FormatRow& row = rowOf(format);
    if (!canHold(format, kindOf(deck)))
        throw FormatError(0, row.holds == Holds::Names
                                 ? "a tree of questions can't be saved as a name list; choose "
                                   "another format"
                                 : "a list of names has no questions for a key, a table or a "
                                   "tree; save it as a name list or as .deck");
    Written written = row.write(deck, first.value_or(deck.info().first));
    if (row.read && written.bytes.size() > maxFileBytes)
        throw FormatError(0, "in this format the file would pass " + sizeLimit() +
                                 ", and could not be read again; Q:/A: is the smallest");
    if (!isReadBackAs(format, written.bytes))
        written.notes.emplace_back("this format has no markers, and some of these texts look like "
                                   "another format's, so the file may be misread; .deck is safe");
    if (std::string note = leftBehind(deck, row.holds); !note.empty())
        written.notes.push_back(std::move(note));
    return written;
}

std::string_view formatName(Format format) {
    return rowOf(format).name;
}

std::optional<Format> formatNamed(std::string_view name) {
    for (const FormatRow& row : formatTable())
        if (row.write && row.name == name)
            return row.format;
    return std::nullopt;
}

std::string_view layoutName(FileLayout layout) {
    return layoutNames[static_cast<std::size_t>(layout)];
}

Format formatForFileName(std::string_view fileName) {
    const std::string name = lowerAscii(baseName(fileName));
    for (const FormatRow& row : formatTable())
        if (row.extension != ".txt" && name.ends_with(row.extension))
            return row.format;
    return name == "knowledge.txt" ? Format::Bare : Format::Qa;
}

std::optional<First> orderForFileName(std::string_view fileName) {
    return formatForFileName(fileName) == Format::Bare ? std::optional(First::No) : std::nullopt;
}

bool isTreeFileName(std::string_view fileName) {
    return orderForFileName(fileName) || lowerAscii(baseName(fileName)) == "tree.txt";
}

std::string_view styleName(Style style) {
    return styleNames[static_cast<std::size_t>(style)];
}

std::optional<Style> styleNamed(std::string_view name) {
    const auto at = std::ranges::find(styleNames, name) - styleNames.begin();
    return at == std::ssize(styleNames) ? std::nullopt : std::optional(static_cast<Style>(at));
}

} // namespace twenty
