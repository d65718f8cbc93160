// The libFuzzer target for each reader, chosen by --reader=NAME: a row of the table of formats,
// `edit` for edit records, `lessons` for hand-ins, or `any` for decoding and detection.
// scripts/fuzz builds and runs it.
//
// A reader may throw FormatError and nothing else, and whatever it accepts must survive a save.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "editing/merging/merge.hpp"
#include "formats/edit_record.hpp"
#include "formats/format_table.hpp"
#include "formats/hand_in.hpp"
#include "formats/readers.hpp"
#include "formats/round_trip.hpp"
#include "formats/strict.hpp"

using namespace twenty;

namespace {

std::string_view reader = "any";

const FormatRow* row = nullptr;

void require(bool holds, const std::string& fault) {
    if (holds)
        return;
    std::fprintf(stderr, "fault: %s\n", fault.c_str());
    std::abort();
}

void fuzzEdit(const std::string& record) {
    Edit edit;
    try {
        edit = readEdit(record);
    } catch (const FormatError&) {
        return;
    }
    require(readEdit(writeEdit(edit)) == edit, "the edit changed");
    for (const char* file :
         {"Q:Does it bark?\nA:dog\nQ:Can it fly?\nA:parrot\nA:cat\n", "Maria\nZoe\nAnn\n"}) {
        const Deck before = readDeck(file).deck;
        Deck deck = before;
        deck.apply(deck.apply(edit));
        require(deck == before, "the edit's inverse didn't undo it");
    }
}

void fuzzHandIn(const std::string& bytes) {
    HandIn handIn;
    try {
        handIn = readHandIn(bytes);
    } catch (const FormatError&) {
        return;
    }
    require(readHandIn(writeHandIn(handIn)) == handIn, "the hand-in changed");
    Deck deck =
        readDeck(handIn.names.empty() ? "Q:Does it bark?\nA:dog\nQ:Can it fly?\nA:parrot\nA:cat\n"
                                      : "Maria\nZoe\nAnn\n")
            .deck;
    Merge merge(deck, RudeWords());
    merge.add("a pupil", handIn);
    deck.apply(merge.editFor(deck));
    require(readDeck(writeDeck(deck, Format::Deck).bytes).deck.tree().size() == deck.tree().size(),
            "the merged deck can't be read again");
}

Deck readInLayout(const std::string& bytes) {
    const ReadOptions options{.first = First::No};
    Source file(decode(bytes), options);
    return row->recognises(file) ? row->read(file).deck : Deck();
}

Deck readInFormat(const std::string& bytes) {
    Loaded loaded =
        readDeck(bytes, {.from = formatNamed(reader),
                         .first = bytes.size() % 4 == 0 ? std::nullopt : std::optional(First::No)});
    strictFaults(bytes, loaded, 10);
    // A .deck file may give these as Q:/A:.
    if (loaded.deck.info().format == Format::Json || loaded.deck.info().format == Format::Table)
        loaded.deck.setInfo({});
    return std::move(loaded.deck);
}

void fuzzFile(const std::string& bytes) {
    Deck deck;
    try {
        deck = row && !row->write ? readInLayout(bytes) : readInFormat(bytes);
    } catch (const FormatError&) {
        return;
    }
    std::vector<Format> formats(treeFormats.begin(), treeFormats.end());
    if (deck.holdsNames())
        formats = {Format::Deck, deck.names().size() > 0 ? Format::Names : Format::Deck};
    for (const Format format : formats) {
        const std::string fault = roundTripFault(deck, format);
        require(fault.empty(), std::string(formatName(format)) + ": " + fault);
    }
    if (!deck.holdsNames()) {
        const std::string fault = tableFault(deck);
        require(fault.empty(), "table: " + fault);
    }
}

} // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer fixes the signature
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    constexpr std::string_view option = "--reader=";
    for (int i = 1; i < *count; ++i)
        if (const std::string_view argument = (*arguments)[i]; argument.starts_with(option))
            reader = argument.substr(option.size());
    for (const FormatRow& each : formatTable())
        row = each.read && each.name == reader ? &each : row;
    require(reader == "any" || reader == "edit" || reader == "lessons" || row,
            "there is no such reader");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    if (reader == "edit")
        fuzzEdit(bytes);
    else if (reader == "lessons")
        fuzzHandIn(bytes);
    else
        fuzzFile(bytes);
    return 0;
}
