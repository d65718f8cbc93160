#include "app/storage/records.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <utility>

#include "formats/edit_record.hpp"
#include "formats/formats.hpp"
#include "knowledge/branches.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr std::uint64_t headVersion = 1;
constexpr std::size_t revisionDigits = 12;
constexpr std::uint64_t greatestRevision = 100'000'000'000;

std::string editPrefix(const std::string& id) {
    return std::string(deckPrefix) + id + "/edit/";
}

std::string_view takeField(std::string_view& text, std::string_view name) {
    std::string_view line = takeUntil(text, '\n');
    if (takeUntil(line, ' ') != name)
        throw FormatError(0, "its head has no " + std::string(name) + " line");
    return line;
}

std::uint64_t numberIn(std::string_view field) {
    const auto number = wholeNumber(field);
    if (!number)
        throw FormatError(0, "its head has something else where a number belongs");
    return *number;
}

// Runs one part of the reading, and keeps the first fault. A newer version outranks damage.
template <class Read>
void attempt(Assembled& result, const std::string& part, Read read) {
    try {
        read();
    } catch (const NewerVersion&) {
        result.condition = Condition::Newer;
    } catch (const FormatError& error) {
        if (!result.sound())
            return;
        result.condition = Condition::Damaged;
        result.cause = part + error.what();
    }
}

void replayJournal(const std::string& id, const Records& records, Assembled& result) {
    const std::string prefix = editPrefix(id);
    std::uint64_t found = 0;
    for (const Record& record : records) {
        if (!record.key.starts_with(prefix))
            continue;
        const std::uint64_t number = wholeNumber(record.key.substr(prefix.size())).value_or(0);
        if (number <= result.head.base)
            continue;
        found += number <= result.head.revision ? 1 : 0;
        attempt(result, "change " + std::to_string(number) + ": ", [&] {
            applyIfRoom(*result.deck, readEdit(record.value));
            if (number > result.head.revision)
                throw FormatError(0, "the head doesn't list it");
        });
    }
    attempt(result, "", [&] {
        if (found != result.head.revision - result.head.base)
            throw FormatError(0, "some of its changes are missing");
    });
}

} // namespace

void Head::describe(const Deck& deck) {
    title = deck.info().title;
    kind = &kindOf(deck);
    format = deck.info().format;
    size = Branches(deck).size();
}

std::string writeHead(const Head& head) {
    std::string text;
    const auto field = [&](const char* name, const std::string& value) {
        text.append(name).append(" ").append(value).append("\n");
    };
    field("twenty-head", std::to_string(headVersion));
    field("title", typedLine(head.title));
    field("origin", head.origin);
    field("lineage", head.lineage);
    field("holds", std::string(head.kind->storedName));
    field("format", std::string(formatName(head.format)));
    field("size", std::to_string(head.size));
    field("changed", std::to_string(head.changed));
    field("base", std::to_string(head.base));
    field("revision", std::to_string(head.revision));
    for (const auto& [writer, serial] : head.receipts)
        field("receipt", writer + " " + std::to_string(serial));
    return text + "end\n";
}

Head readHead(std::string_view text) {
    if (numberIn(takeField(text, "twenty-head")) > headVersion)
        throw NewerVersion(0, "it was stored by a newer version of the game");
    Head head;
    head.title = typedLine(takeField(text, "title"));
    head.origin = takeField(text, "origin");
    head.lineage = takeField(text, "lineage");
    head.kind = takeField(text, "holds") == deckOfNames.storedName ? &deckOfNames : &deckOfThings;
    head.format = formatNamed(takeField(text, "format")).value_or(Format::Deck);
    head.size = numberIn(takeField(text, "size"));
    head.changed = numberIn(takeField(text, "changed"));
    head.base = numberIn(takeField(text, "base"));
    head.revision = numberIn(takeField(text, "revision"));
    while (text.starts_with("receipt ")) {
        std::string_view receipt = takeField(text, "receipt");
        const std::string writer(takeUntil(receipt, ' '));
        head.receipts.push_back({writer, numberIn(receipt)});
    }
    takeField(text, "end");
    if (head.base > head.revision || head.revision > greatestRevision)
        throw FormatError(0, "its head numbers its changes wrongly");
    if (head.origin.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
        throw FormatError(0, "its head has an unknown origin");
    return head;
}

std::string headKey(const std::string& id) {
    return std::string(headPrefix) + id;
}

std::string binKey(const std::string& id) {
    return std::string(binPrefix) + id;
}

std::string damagedKey(const std::string& id) {
    return std::string(damagedPrefix) + id;
}

std::string snapshotKey(const std::string& id) {
    return std::string(deckPrefix) + id + "/snapshot";
}

std::string foldKey(const std::string& id) {
    return std::string(deckPrefix) + id + "/fold";
}

std::string editKey(const std::string& id, std::uint64_t revision) {
    const std::string digits = std::to_string(revision);
    const std::size_t padding = revisionDigits - std::min(digits.size(), revisionDigits);
    return editPrefix(id) + std::string(padding, '0') + digits;
}

std::string addressKey(const std::string& origin) {
    return "address/" + origin.substr(0, origin.rfind('-'));
}

KeyRange onlyKey(const std::string& key) {
    return {key, key};
}

KeyRange keysUnder(std::string_view prefix) {
    return {std::string(prefix), std::string(prefix) + "~"};
}

KeyRange editsAfter(const std::string& id, std::uint64_t revision) {
    return {editKey(id, revision + 1), keysUnder(editPrefix(id)).last};
}

std::vector<KeyRange> wholeDeck(const std::string& id) {
    return {keysUnder(std::string(deckPrefix) + id + "/"), onlyKey(headKey(id))};
}

std::string idInKey(std::string_view key) {
    takeUntil(key, '/');
    return std::string(takeUntil(key, '/'));
}

std::string* findValue(Records& records, const std::string& key) {
    const auto found = std::ranges::find(records, key, &Record::key);
    return found == records.end() ? nullptr : &found->value;
}

Records recordsFor(const std::string& id, Head head, const Deck& deck) {
    head.describe(deck);
    head.base = head.revision;
    Records records;
    try {
        records.push_back({snapshotKey(id), writeDeck(deck, Format::Deck).bytes});
    } catch (const FormatError&) {
        return {};
    }
    records.push_back({headKey(id), writeHead(head)});
    return records;
}

Edit applyIfRoom(Deck& deck, const Edit& edit) {
    try {
        return deck.apply(edit);
    } catch (const std::length_error&) {
        return {};
    }
}

Assembled assemble(const std::string& id, Records records) {
    Assembled result;
    if (const std::string* headText = findValue(records, headKey(id)))
        result.headText = *headText;
    attempt(result, "", [&] { result.head = readHead(result.headText); });
    if (const std::string* fold = findValue(records, foldKey(id)); fold && !result.sound())
        result.head.base = wholeNumber(*fold).value_or(0);
    attempt(result, "", [&] {
        std::string* snapshot = findValue(records, snapshotKey(id));
        if (!snapshot)
            throw FormatError(0, "its snapshot is missing");
        result.deck = readDeck(std::move(*snapshot), {.from = Format::Deck}).deck;
    });
    if (result.deck)
        replayJournal(id, records, result);
    return result;
}

std::optional<std::uint64_t> wholeNumber(std::string_view text) {
    std::uint64_t number = 0;
    const char* first = text.data();
    const char* last = first + text.size();
    const auto [end, error] = std::from_chars(first, last, number);
    if (error != std::errc() || end != last)
        return std::nullopt;
    return number;
}

std::string_view takeUntil(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

} // namespace twenty
