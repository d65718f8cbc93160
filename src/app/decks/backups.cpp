#include "app/decks/backups.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "app/decks/exporter.hpp"
#include "editing/merging/merge.hpp"
#include "formats/format_error.hpp"
#include "formats/text/decoding.hpp"
#include "knowledge/limits.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr std::string_view marker = "twenty-backup ";
constexpr std::uint64_t backupVersion = 2;

std::string writeBackup(const RecordsByDeck& decks, const Records& play) {
    std::string bytes = std::string(marker) + std::to_string(backupVersion) + '\n';
    const auto write = [&](const Records& records) {
        for (const auto& [key, value] : records) {
            bytes.append("record ").append(std::to_string(value.size())).append(" ").append(key);
            bytes.append("\n").append(value).append("\n");
        }
    };
    for (const auto& [id, records] : decks)
        write(records);
    write(play);
    return bytes.append("end\n");
}

// Undoes what an editor or a mail program does to a text: a byte order mark, UTF-16 or CRLF.
// Any other backup is left alone, since a damaged deck's records need not be text.
std::string asWritten(std::string bytes) {
    const std::size_t lineEnd = bytes.find_first_of("\r\n");
    if (bytes.starts_with(marker) && (lineEnd == std::string::npos || bytes[lineEnd] == '\n'))
        return bytes;
    return decode(std::move(bytes)).text;
}

// False if the file is damaged, and only the records before the damage have been read.
bool readBackup(std::string_view bytes, RecordsByDeck& decks, Records& play) {
    if (!bytes.starts_with(marker))
        return false;
    if (wholeNumber(takeUntil(bytes, '\n').substr(marker.size())) > backupVersion)
        throw NewerVersion(1, "this backup was made by a newer version of the game");
    while (bytes.starts_with("record ")) {
        std::string_view line = takeUntil(bytes, '\n');
        takeUntil(line, ' ');
        const std::uint64_t stated = wholeNumber(takeUntil(line, ' ')).value_or(bytes.size());
        const auto length = static_cast<std::size_t>(stated);
        if (stated >= bytes.size() || bytes[length] != '\n')
            return false;
        Records& records = line.starts_with(playPrefix) ? play : decks[idInKey(line)];
        records.push_back({std::string(line), std::string(bytes.substr(0, length))});
        bytes.remove_prefix(length + 1);
    }
    return takeUntil(bytes, '\n') == "end";
}

} // namespace

bool isBackup(std::string_view bytes) {
    // In every encoding, the marker is what is left without the zeros and the byte order mark.
    std::string start(bytes.substr(0, 4 * (marker.size() + 1)));
    std::erase_if(start, [](char byte) { return byte == 0 || (byte & 0x80) != 0; });
    return start.starts_with(marker);
}

RecordsByDeck recordsInBackup(std::string bytes) {
    RecordsByDeck decks;
    Records play;
    readBackup(asWritten(std::move(bytes)), decks, play);
    return decks;
}

void Backups::saveAll() {
    host_.read({keysUnder(deckPrefix), keysUnder(headPrefix)}, [this](std::optional<Records> all) {
        const bool answered = all.has_value();
        RecordsByDeck stored;
        for (Record& record : std::move(all).value_or(Records{}))
            stored[idInKey(record.key)].push_back(std::move(record));
        for (const DeckHandle& deck : store_.inMemory())
            if (deck->unsaved() || !stored.contains(deck->id()))
                stored[deck->id()] = recordsFor(deck->id(), deck->head(), deck->deck());
        RecordsByDeck decks;
        for (const Catalogue::Entry& deck : store_.list())
            decks.insert(stored.extract(deck.id));
        TaughtByDeck taught;
        for (auto& [id, records] : decks) {
            // A sound deck goes as one snapshot, so that nothing taken out of it travels along.
            const Assembled deck = assemble(id, records);
            if (!deck.sound())
                continue;
            records = recordsFor(id, deck.head, *deck.deck);
            const std::string name = scoreName(id, deck.head);
            taught[name].merge(scorebook_.namesNow(name, *deck.deck));
        }
        save("twenty-questions.backup", decks, playRecords(taught));
        if (!answered)
            notices_.show({Topic::Saving, Notice::Kind::Warning,
                           filledIn("This browser's storage didn't answer, so the backup holds "
                                    "only the $1 in this tab.",
                                    {counted(decks.size(), "deck")})});
    });
}

// No other deck's games and no other thing's name travel along.
Records Backups::playRecords(const TaughtByDeck& taught) const {
    const auto trim = [&](ScoredGame& game) {
        const auto deck = taught.find(game.deck);
        if (deck == taught.end())
            return false;
        const auto now = deck->second.find(game.taught);
        game.taught = now == deck->second.end() ? "" : now->second;
        return true;
    };
    Records records;
    for (const auto& [key, record] : play_.records())
        if (const PlayRecord kept = withGames(key, record, trim); !kept.body.empty())
            records.push_back({key, writePlayRecord(kept)});
    return records;
}

void Backups::saveRecords(const std::string& id) {
    host_.read(wholeDeck(id), [this, id](std::optional<Records> records) {
        if (records && !records->empty())
            save(fileStem(store_.headOf(id).value_or(Head{}).title) + ".backup",
                 {{id, std::move(*records)}});
        else
            notices_.show({Topic::Saving, Notice::Kind::Error,
                           "This browser's storage didn't give that deck. Try again."});
    });
}

void Backups::save(const std::string& fileName, const RecordsByDeck& decks, const Records& play) {
    notices_.clear(Topic::Saving);
    std::string bytes = writeBackup(decks, play);
    const auto unwritten = [](const auto& deck) { return deck.second.empty(); };
    if (bytes.size() <= maxFileBytes && std::ranges::none_of(decks, unwritten))
        host_.saveFile(fileName, "application/octet-stream", std::move(bytes));
    else
        notices_.show({Topic::Saving, Notice::Kind::Error,
                       "One backup can't hold more than 128 MB. Save the largest decks as files of "
                       "their own."});
}

FileResult Backups::restore(const std::string& name, std::string bytes) {
    RecordsByDeck decks;
    Records play;
    const bool whole = readBackup(asWritten(std::move(bytes)), decks, play);
    std::size_t restored = 0;
    std::size_t known = 0;
    std::size_t unreadable = 0;
    std::string cause;
    for (auto& [id, records] : decks) {
        Assembled stored = assemble(id, std::move(records));
        if (stored.sound())
            ++(restoreDeck(id, std::move(stored)) ? restored : known);
        else if (++unreadable == 1)
            cause = stored.cause.empty() ? "it needs a newer version of the game" : stored.cause;
    }
    std::string text = filledIn("Restored $1 from $2.", {counted(restored, "deck"), name});
    if (known > 0)
        text += filledIn(" Skipped $1 that you already have.", {counted(known, "deck")});
    if (restorePlay(play))
        text += " Your scores came too.";
    if (unreadable > 0)
        text += asSentence(filledIn(" Couldn't read $1: $2", {counted(unreadable, "deck"), cause}));
    if (!whole)
        text += " The file is damaged or cut short, so decks may be missing.";
    const bool failed = unreadable > 0 || !whole;
    return {text, failed ? Notice::Kind::Error : Notice::Kind::Info};
}

// False if they added nothing.
bool Backups::restorePlay(const Records& play) {
    bool added = false;
    for (const auto& [key, value] : play)
        if (PlayRecord record = readPlayRecord(value); !record.body.empty())
            added |= play_.put(key, std::move(record));
    return added;
}

// A player has one copy of each shipped deck, which takes in the lessons of the other.
void Backups::mergeInto(const std::string& id, Deck restored) {
    store_.load(id, [this, restored = std::move(restored)](const DeckHandle& deck) {
        try {
            if (deck) {
                Merge merge(deck->deck(), RudeWords());
                merge.add({}, restored);
                // It is the player's own work, so all of it comes.
                for (ChecklistEntry& entry : merge.list())
                    entry.isTicked = true;
                const Edit edit = merge.editFor(deck->deck());
                if (deck == open_.handle())
                    open_.apply(edit, "restore");
                else
                    deck->apply(edit);
                return;
            }
        } catch (const std::logic_error&) { // NOLINT(bugprone-empty-catch): it stands by itself
        }
        store_.add(restored);
    });
}

// False if the deck is here already.
bool Backups::restoreDeck(const std::string& id, Assembled stored) {
    const Head& head = stored.head;
    for (const Catalogue::Entry& here : store_.list())
        if (here.head.changed == head.changed && here.head.size == head.size &&
            here.head.title.starts_with(head.title) && here.condition == Condition::Sound)
            return false;
    const auto copy = head.origin.empty() ? std::nullopt : store_.copyOf(head.origin);
    if (copy && head.revision == 0)
        return false;
    // A copy of the same shipped deck or link that was never taught gives way to the taught one.
    const bool replaces = copy && store_.headOf(*copy)->revision == 0;
    if (replaces) {
        store_.discard(*copy);
    } else if (copy && shippedFrom(head.origin)) {
        mergeInto(*copy, std::move(*stored.deck));
        return true;
    }
    // Its games are filed under the id that it had.
    const DeckHandle deck = store_.add(
        std::move(*stored.deck),
        {.origin = scoreName(id, head), .changed = head.changed, .revision = head.revision});
    if (replaces && open_.id() == *copy)
        open_.opener(OpenDeck::Reason::Replacement)(deck);
    return true;
}

} // namespace twenty
