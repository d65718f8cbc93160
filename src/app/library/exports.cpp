#include "app/library/exports.hpp"

#include <algorithm>
#include <utility>

#include "formats/formats.hpp"
#include "knowledge/limits.hpp"
#include "knowledge/phrases.hpp"

namespace twenty {
namespace {

// Browsers take far longer addresses, but mail and chat programs cut them.
constexpr std::size_t longestLink = 8'000;

// Deflate shrinks nothing by more than about this much.
constexpr std::size_t greatestCompression = 1'032;

std::string safeStem(std::string title) {
    for (char& letter : title)
        if (std::string_view("/\\:*?\"<>|").find(letter) != std::string_view::npos)
            letter = '_';
    title.erase(0, title.find_first_not_of(". "));
    return title.empty() ? "deck" : title;
}

std::string fileNameFor(const Deck& deck, Format format) {
    // Only this name tells a reader that a bare file has no first.
    if (format == Format::Bare && deck.info().first == First::No)
        return "knowledge.txt";
    const std::string stem = safeStem(deck.info().title);
    return stem + (format == Format::Deck ? ".deck" : format == Format::Xml ? ".xml" : ".txt");
}

// A browser adds ".txt" to a name that doesn't suit the type "text/plain".
const char* mediaTypeFor(Format format) {
    if (format == Format::Deck)
        return "application/octet-stream";
    return format == Format::Xml ? "application/xml" : "text/plain;charset=utf-8";
}

} // namespace

void Exports::save(const Deck& deck, Format format) {
    notices_.clear(Topic::Saving);
    try {
        Written written = writeDeck(deck, format);
        const std::string name = fileNameFor(deck, format);
        host_.saveFile(name, mediaTypeFor(format), std::move(written.bytes));
        std::string notes;
        for (const std::string& note : written.notes)
            notes += (notes.empty() ? "" : "; ") + note;
        if (!notes.empty())
            notices_.show(Topic::Saving, Notice::Kind::Info,
                          "Note on " + name + ": " + notes + ".");
    } catch (const FormatError& error) {
        notices_.show(Topic::Saving, Notice::Kind::Error,
                      "Couldn't write " + inQuotes(deck.info().title) + ": " + error.what() + ".");
    }
}

void Exports::saveUnstored(const DeckHandle& open) {
    std::vector<DeckHandle> taught;
    for (const DeckHandle& deck : shelf_.inMemory())
        if (deck == open || (deck->unsaved() && deck->head().revision > 0))
            taught.push_back(deck);
    if (open && open->trouble() == Trouble::TooLarge)
        save(open->deck(), open->deck().holdsNames() ? Format::Names : Format::Qa);
    else if (taught.size() == 1)
        save(taught.front()->deck(), Format::Deck);
    else
        backUp();
}

void Exports::saveRecords(const std::string& id) {
    host_.read(wholeDeck(id), [this, id](std::optional<Records> records) {
        if (!records || records->empty())
            return notices_.show(Topic::Saving, Notice::Kind::Error,
                                 "This browser's storage didn't give that deck. Try again.");
        const std::string title = shelf_.headOf(id).value_or(Head{}).title;
        saveBackup(safeStem(title) + ".backup", {{id, std::move(*records)}});
    });
}

void Exports::backUp() {
    host_.read({keysUnder(deckPrefix), keysUnder(headPrefix)}, [this](std::optional<Records> all) {
        RecordsByDeck stored = all ? groupByDeck(std::move(*all)) : RecordsByDeck{};
        RecordsByDeck decks;
        for (const DeckHandle& deck : shelf_.inMemory())
            if (deck->unsaved() || !stored.contains(deck->id()))
                stored[deck->id()] = recordsFor(deck->id(), deck->head(), deck->deck());
        for (const DeckSummary& deck : shelf_.summaries())
            decks.insert(stored.extract(deck.id));
        for (auto& [id, records] : decks) {
            // A sound deck goes as one snapshot, so that nothing taken out of it travels along.
            if (const Assembled deck = assemble(id, records); deck.sound())
                records = recordsFor(id, deck.head, *deck.deck);
        }
        saveBackup("twenty-questions.backup", decks);
        if (!all)
            notices_.show(Topic::Saving, Notice::Kind::Warning,
                          "This browser's storage didn't answer, so the backup holds only the " +
                              counted(decks.size(), "deck") + " in this tab.");
    });
}

void Exports::saveBackup(const std::string& name, const RecordsByDeck& decks) {
    notices_.clear(Topic::Saving);
    std::string bytes = writeBackup(decks);
    const auto unwritten = [](const auto& deck) { return deck.second.empty(); };
    if (bytes.size() > maxFileBytes || std::ranges::any_of(decks, unwritten))
        return notices_.show(Topic::Saving, Notice::Kind::Error,
                             "One backup can't hold more than 128 MB. Save the largest decks as "
                             "files of their own.");
    host_.saveFile(name, mediaTypeFor(Format::Deck), std::move(bytes));
}

void Exports::share(const std::string& id, const Deck& deck) {
    forgetShareLink();
    Records records = recordsFor(id, {}, deck);
    if (records.empty() || records.front().value.size() > longestLink * greatestCompression) {
        shareLink_ = {id, {}};
        return;
    }
    host_.makeLink(std::move(records.front().value),
                   [this, id, number = shares_](std::string address) {
                       if (number != shares_)
                           return;
                       shareLink_ = {id, address.size() <= longestLink ? std::move(address) : ""};
                       copyShareLink();
                   });
}

void Exports::forgetShareLink() {
    ++shares_;
    shareLink_.reset();
}

void Exports::copyShareLink() {
    if (!shareLink_ || shareLink_->address.empty())
        return;
    host_.copyText(shareLink_->address, [this, number = shares_](bool copied) {
        if (number == shares_)
            shareLink_->copied = copied;
    });
}

} // namespace twenty
