// The libFuzzer target for each reader, chosen by --reader=NAME: a format's name, `edit` for edit
// records, or `any` for decoding and detection. scripts/fuzz builds and runs it.
//
// A reader may throw FormatError and nothing else, and whatever it accepts must survive a save.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "formats/edit_record.hpp"
#include "formats/round_trip.hpp"

using namespace twenty;

namespace {

std::string_view reader = "any";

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

void fuzzFile(const std::string& bytes) {
    Deck deck;
    try {
        const auto first = reader == "bare" ? std::optional(First::No) : std::nullopt;
        deck = readDeck(bytes, {.from = formatNamed(reader), .first = first}).deck;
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
}

} // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer fixes the signature
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    constexpr std::string_view option = "--reader=";
    for (int i = 1; i < *count; ++i)
        if (const std::string_view argument = (*arguments)[i]; argument.starts_with(option))
            reader = argument.substr(option.size());
    require(reader == "any" || reader == "edit" || formatNamed(reader), "there is no such reader");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    if (reader == "edit")
        fuzzEdit(bytes);
    else
        fuzzFile(bytes);
    return 0;
}
