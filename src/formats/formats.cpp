#include "formats/formats.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/bare.hpp"
#include "formats/detection.hpp"
#include "formats/dot.hpp"
#include "formats/foreign.hpp"
#include "formats/json/json.hpp"
#include "formats/key.hpp"
#include "formats/layouts/line_layouts.hpp"
#include "formats/left_behind.hpp"
#include "formats/marked_lines.hpp"
#include "formats/name_list.hpp"
#include "formats/name_table.hpp"
#include "formats/native/deck_file.hpp"
#include "formats/other_orders.hpp"
#include "formats/table.hpp"
#include "formats/table/table_reader.hpp"
#include "formats/text/words.hpp"
#include "formats/xml/xml.hpp"
#include "knowledge/limits.hpp"
#include "language/text.hpp"
#include "language/utf8.hpp"

namespace twenty {
namespace {

// In the order of their enumerations.
constexpr std::array<std::string_view, 11> formatNames{
    "qa", "two-line", "il", "bare", "xml", "deck", "names", "json", "table", "dot", "key"};
constexpr std::array<std::string_view, 9> layoutNames{
    "standard",         "other-xml", "other-json", "other-markers", "lone-markers",
    "marked-questions", "paths",     "guesses",    "other-table"};
constexpr std::array<std::string_view, 3> styleNames{"classic", "knowledge", "animals"};

template <class Enum, std::size_t Size>
std::optional<Enum> named(const std::array<std::string_view, Size>& names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

std::string_view baseName(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

std::string titleOf(std::string_view fileName) {
    const std::string_view name = baseName(fileName);
    const std::size_t dot = name.rfind('.');
    return typedLine(firstCharacters(dot == 0 ? name : name.substr(0, dot), 255));
}

std::string sizeLimit() {
    return "the limit of " + std::to_string(maxFileBytes >> 20) + " MB";
}

void checkNotForeign(std::string_view bytes) {
    if (const std::string_view kind = foreignKind(bytes); !kind.empty())
        refuseForeign(kind);
}

// A file's name gives the order only of a bare file, so no other is ever read by it.
Loaded loadFound(FoundTree found, const DeckInfo& info, const ReadOptions& options,
                 std::vector<Warning> warnings) {
    if (found.layout == FileLayout::Standard)
        return {.deck = Deck(info, std::move(found.tree)),
                .format = info.format,
                .warnings = std::move(warnings),
                .unkept = found.hasComments ? "its comments" : ""};
    found.warnings.insert(found.warnings.begin(), warnings.begin(), warnings.end());
    return loadedFrom(std::move(found), info, options.first);
}

std::optional<First> bareOrder(const ReadOptions& options) {
    return options.first ? options.first : orderForFileName(options.fileName);
}

Loaded loadBare(Decoded& file, DeckInfo info, const ReadOptions& options,
                std::vector<Warning> warnings) {
    const bool mayBeGuesses = !options.from && !startsGuarded(file.text);
    info.style = Style::Knowledge;
    info.first = bareOrder(options).value_or(First::No);
    // Only knowledge.txt is sure to be no first. The order of tree.txt is a guess.
    const bool isSure = options.first || formatForFileName(options.fileName) == Format::Bare;
    Tree tree = isSure ? readBare(file, bareOrder(options), warnings)
                : bareOrder(options) && !options.canAskOrder
                    ? readBareGuessingNoFirst(file, warnings)
                    : readBare(file, std::nullopt, warnings);
    if (!mayBeGuesses || !answersAreGuesses(tree))
        return {Deck(info, std::move(tree)), Format::Bare, std::move(warnings)};
    return loadFound({std::move(tree), FileLayout::Guesses, true, "lines with no markers"}, info,
                     options, std::move(warnings));
}

Loaded readAs(Format format, Decoded& file, const ReadOptions& options,
              std::vector<Warning> warnings) {
    DeckInfo info{.title = titleOf(options.fileName), .format = format};
    if (auto names = format == Format::Names ? readNameTable(file.text, warnings) : std::nullopt)
        return {.deck = Deck(info, NameTree(std::move(*names))),
                .format = format,
                .warnings = std::move(warnings),
                .unkept = "its other columns"};
    switch (format) {
    case Format::Deck:
        return {readDeckFile(file.text), format, std::move(warnings)};
    case Format::Names:
        return {Deck(info, readNameList(file, options.from.has_value(), warnings)), format,
                std::move(warnings)};
    case Format::Xml:
        info.style = Style::Animals;
        return loadFound(readAnyXml(file.text), info, options, std::move(warnings));
    case Format::Json:
        return loadFound(readJson(file.text), info, options, std::move(warnings));
    case Format::Table:
        return table::readTable(*table::findSheet(file.text, true), info, std::move(warnings));
    case Format::Bare:
        return loadBare(file, info, options, std::move(warnings));
    default:
        return {Deck(info, readMarkedLines(file, format, warnings)), format, std::move(warnings)};
    }
}

std::optional<Loaded> readOtherLines(const Decoded& file, const ReadOptions& options,
                                     const std::vector<Warning>& warnings) {
    auto found =
        options.from || startsGuarded(file.text) ? std::nullopt : readLineLayout(file.text);
    if (!found)
        return std::nullopt;
    return loadFound(std::move(*found), {.title = titleOf(options.fileName)}, options, warnings);
}

std::optional<Loaded> readIfTable(const Decoded& file, const ReadOptions& options,
                                  const std::vector<Warning>& warnings) {
    const auto sheet =
        options.from || startsGuarded(file.text) ? std::nullopt : table::findSheet(file.text);
    if (!sheet)
        return std::nullopt;
    return table::readTable(*sheet, {.title = titleOf(options.fileName), .format = Format::Table},
                            warnings);
}

// Almost any lines pass for a bare file or a name list, so other programs' layouts are tried
// before those two, but after the formats with markers.
Loaded readLines(Detected detected, Decoded& file, const ReadOptions& options,
                 const std::vector<Warning>& warnings) {
    const auto [format, otherwise] = detected;
    if (format == Format::Bare || format == Format::Names) {
        auto other = readOtherLines(file, options, warnings);
        return other ? std::move(*other) : readAs(format, file, options, warnings);
    }
    if (otherwise) {
        try {
            return readAs(*otherwise, file, options, warnings);
        } catch (const FormatError&) { // NOLINT(bugprone-empty-catch): the likelier one is reported
        }
    }
    try {
        return readAs(format, file, options, warnings);
    } catch (const FormatError&) {
        // A row may start as a marker does, such as `a;x;x`.
        if (auto table = readIfTable(file, options, warnings))
            return std::move(*table);
        if (auto other = readOtherLines(file, options, warnings))
            return std::move(*other);
        throw;
    }
}

Written writeAs(Format format, const Deck& deck, First first) {
    switch (format) {
    case Format::Deck:
        return writeDeckFile(deck);
    case Format::Names:
        return writeNameList(deck.names());
    case Format::Xml:
        return writeXml(deck.tree());
    case Format::Json:
        return writeJson(deck.tree());
    case Format::Table:
        return writeTable(deck);
    case Format::Bare:
        return writeBare(deck.tree(), first);
    case Format::Dot:
        return {writeDot(deck), {}};
    case Format::Key:
        return writeKey(deck);
    default:
        return writeMarkedLines(deck.tree(), format);
    }
}

Loaded readAny(Decoded& file, const ReadOptions& options, std::vector<Warning> warnings) {
    const Detected detected =
        options.from ? Detected{*options.from} : detect(file.text, bareOrder(options).has_value());
    const Format format = detected.format;
    if (format == Format::Xml || format == Format::Json || format == Format::Deck ||
        format == Format::Table)
        return readAs(format, file, options, std::move(warnings));
    if (format == Format::Bare || format == Format::Names)
        if (auto table = readIfTable(file, options, warnings))
            return std::move(*table);
    if (!options.from)
        refuseVisibleLevels(file.text);
    try {
        return readLines(detected, file, options, warnings);
    } catch (const OrderUnknown&) {
        throw;
    } catch (const FormatError&) {
        refuseOtherOrder(file.text);
        throw;
    }
}

} // namespace

Loaded readDeck(std::string bytes, const ReadOptions& options) {
    if (bytes.size() > maxFileBytes)
        throw FormatError(0, "the file is larger than " + sizeLimit());
    // Once for binary files, which decoding would refuse namelessly, and once for text.
    checkNotForeign(bytes);
    std::vector<Warning> warnings;
    Decoded file = decode(std::move(bytes), warnings);
    checkNotForeign(file.text);
    if (trimmed(file.text).empty())
        throw FormatError(0, "the file is empty; the program that saved it may have failed");

    Loaded loaded = readAny(file, options, std::move(warnings));
    if (loaded.layout != FileLayout::Standard)
        loaded.unkept = "its layout and all else that the game doesn't read";
    else if (file.hasTitle)
        loaded.unkept = "its title";
    return loaded;
}

Written writeDeck(const Deck& deck, Format format, std::optional<First> first) {
    if (format != Format::Deck && format < Format::Table &&
        deck.holdsNames() != (format == Format::Names))
        throw FormatError(0, deck.holdsNames()
                                 ? "a list of names is no tree of questions; save it as a name "
                                   "list or as .deck"
                                 : "a tree of questions can't be saved as a name list; choose "
                                   "another format");
    Written written = writeAs(format, deck, first.value_or(deck.info().first));
    if (format <= Format::Table && written.bytes.size() > maxFileBytes)
        throw FormatError(0, "in this format the file would pass " + sizeLimit() +
                                 ", and could not be read again; Q:/A: is the smallest");
    const Holds holds = format == Format::Deck    ? Holds::Everything
                        : format == Format::Table ? Holds::Grades
                                                  : Holds::Tree;
    for (std::string& note : leftBehind(deck, holds))
        written.notes.push_back(std::move(note));
    return written;
}

std::string_view formatName(Format format) {
    return formatNames[static_cast<std::size_t>(format)];
}

std::optional<Format> formatNamed(std::string_view name) {
    return named<Format>(formatNames, name);
}

std::string_view layoutName(FileLayout layout) {
    return layoutNames[static_cast<std::size_t>(layout)];
}

Format formatForFileName(std::string_view fileName) {
    const std::string name = lowerAscii(baseName(fileName));
    for (const auto& [extension, format] : {std::pair{".deck", Format::Deck},
                                            {".xml", Format::Xml},
                                            {".json", Format::Json},
                                            {".csv", Format::Table},
                                            {".dot", Format::Dot},
                                            {".html", Format::Key}})
        if (name.ends_with(extension))
            return format;
    return name == "knowledge.txt" ? Format::Bare : Format::Qa;
}

std::optional<First> orderForFileName(std::string_view fileName) {
    const std::string name = lowerAscii(baseName(fileName));
    if (name == "knowledge.txt" || name == "tree.txt")
        return First::No;
    return std::nullopt;
}

std::string_view styleName(Style style) {
    return styleNames[static_cast<std::size_t>(style)];
}

std::optional<Style> styleNamed(std::string_view name) {
    return named<Style>(styleNames, name);
}

} // namespace twenty
