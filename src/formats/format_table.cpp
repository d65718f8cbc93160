#include "formats/format_table.hpp"

#include <algorithm>
#include <array>

#include "formats/native/deck_file.hpp"
#include "formats/readers.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// True also of a header that is cut short.
bool isDeckFile(Source& file) {
    constexpr std::string_view header = "twenty-deck";
    const std::string_view line = trimmed(file.sample[0]);
    return line.starts_with(header) || (line.size() > 6 && header.starts_with(line));
}

template <table::Kind Wanted>
bool isSheet(Source& file) {
    return file.sheet().kind == Wanted;
}

template <Format Dialect>
constexpr FormatRow markedRow(std::string_view name) {
    return {[](Source& file) { return startsMarked(file, Dialect); },
            [](Source& file) { return readMarkedLines(file, Dialect); },
            [](const Deck& deck, First) { return writeMarkedLines(deck.tree(), Dialect); }, Dialect,
            name};
}

// The surer a sign, the earlier its row. Almost any lines would pass for the last two that read.
constexpr auto rows = std::to_array<FormatRow>({
    {isDeckFile, [](Source& file) { return Loaded{readDeckFile(file.text), Format::Deck}; },
     [](const Deck& deck, First) { return writeDeckFile(deck); }, Format::Deck, "deck", ".deck",
     "application/octet-stream", Holds::Everything},
    {isXml, readXml, writeXml, Format::Xml, "xml", ".xml", "application/xml"},
    {.recognises = isBrackets, .read = readBrackets, .name = "brackets"},
    {isJson, readJson, writeJson, Format::Json, "json", ".json", "application/json"},
    {[](Source& file) { return table::hasOwnHeadings(file.sample[0]); }, readTable, writeTable,
     Format::Table, "table", ".csv", "text/csv;charset=utf-8", Holds::Grades},
    {.recognises = hasEmptyBranches, .read = readEmptyBranches, .name = "empty-branches"},
    {isByLevels, refuseLevels},
    markedRow<Format::Qa>("qa"),
    markedRow<Format::TwoLine>("two-line"),
    markedRow<Format::Il>("il"),
    {isSheet<table::Kind::Replies>, readTable},
    {.recognises = hasPaths, .read = readPaths, .name = "paths"},
    {hasAnswerFirst, refuseAnswerFirst},
    {.recognises = hasOtherMarkers, .read = readOtherMarkers, .name = "other-markers"},
    {.recognises = isGuessLines, .read = readGuessLines, .name = "guesses"},
    {isMostlyMarked, readLooselyMarked},
    {isSheet<table::Kind::Values>, readTable},
    {isBare, readBare, writeBare, Format::Bare, "bare"},
    {.recognises = isNames,
     .read = readNames,
     .write = writeNames,
     .format = Format::Names,
     .name = "names",
     .holds = Holds::Names},
    {nullptr, nullptr, writeDot, Format::Dot, "dot", ".dot", "text/vnd.graphviz", Holds::Picture},
    {nullptr, nullptr, writeKeyPage, Format::Key, "key", ".html", "text/html;charset=utf-8"},
});

} // namespace

std::span<const FormatRow> formatTable() {
    return rows;
}

const FormatRow& rowOf(Format format) {
    return *std::ranges::find_if(
        rows, [&](const FormatRow& row) { return row.write && row.format == format; });
}

const FormatRow* rowFor(Source& file) {
    if (isGuarded(file.sample[0]))
        return &rowOf(isBare(file) ? Format::Bare : Format::Names);
    for (const FormatRow& row : rows)
        if (row.recognises && row.recognises(file))
            return &row;
    return nullptr;
}

bool canHold(Format format, const DeckKind& kind) {
    const Holds holds = rowOf(format).holds;
    return holds >= Holds::Picture || (holds == Holds::Names) != kind.hasQuestions;
}

} // namespace twenty
