#include "app/storage/deck_store.hpp"

#include <algorithm>
#include <utility>

#include "app/long_reading.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr std::uint64_t millisecondsInBin = daysInBin * 24 * 60 * 60 * 1000;
constexpr std::uint64_t millisecondsInBinWhenFull = 60'000;
constexpr std::size_t longestTitleBytes = 200;

// With storage full, a deck is deleted to make room, and the bin makes none.
constexpr int secondThoughtsWhenFull = 10'000;

std::size_t bytesIn(const Records& records) {
    std::size_t bytes = 0;
    for (const Record& record : records)
        bytes += record.value.size();
    return bytes;
}

std::string fitTitle(const std::string& wanted) {
    const std::string title = typedLine(firstBytes(typedLine(wanted), longestTitleBytes));
    return title.empty() ? "New deck" : title;
}

} // namespace

std::string numberedTitle(const std::string& stem, const std::set<std::string>& taken) {
    std::string title = stem;
    for (int number = 2; taken.contains(title); ++number)
        title = stem + " " + std::to_string(number);
    return title;
}

DeckStore::DeckStore(Host& host, Listener listener)
    : host_(host), listener_(std::move(listener)), catalogue_(host),
      bin_(host, catalogue_, [this] { refresh(); }) {}

void DeckStore::start(std::function<void()> ready) {
    host_.watchStorage([this] {
        refresh();
        listener_.otherTabWrote();
    });
    catalogue_.refresh([this, ready = std::move(ready)] {
        ready();
        bin_.eraseOld(millisecondsInBin, catalogue_.bin().size());
        settle();
    });
}

void DeckStore::load(const std::string& id, const OnDeck& done) {
    if (const DeckHandle deck = find(id))
        return done(deck);
    host_.read(wholeDeck(id), [this, id, done](std::optional<Records> records) {
        const std::size_t bytes = records ? bytesIn(*records) : 0;
        listener_.read(inQuotes(headOf(id).value_or(Head{}).title), bytes,
                       [=, this, records = std::move(records)]() mutable {
                           const DeckHandle deck = takeRecords(id, std::move(records));
                           // News of another tab's edit may have come during the wait.
                           if (deck && bytes >= longReadingBytes)
                               deck->refresh();
                           done(deck);
                       });
    });
}

DeckHandle DeckStore::takeRecords(const std::string& id, std::optional<Records> records) {
    if (DeckHandle deck = find(id))
        return deck;
    LoadFailure failure{id, headOf(id).value_or(Head{}).title};
    if (!records || records->empty()) {
        failure.cause = records ? "it has been deleted" : "this browser's storage didn't answer";
    } else {
        Assembled stored = assemble(id, std::move(*records));
        catalogue_.noteCondition(id, stored.condition);
        if (stored.sound())
            return keep(id, std::move(*stored.deck), stored.head, stored.headText);
        failure.condition = stored.condition;
        failure.cause = stored.cause;
    }
    listener_.loadFailed(failure);
    return nullptr;
}

void DeckStore::loadCopy(const std::string& origin, const OnDeck& done,
                         const std::function<void()>& otherwise) {
    const auto id = copyOf(origin);
    if (!id)
        return otherwise();
    load(*id, [=, this](const DeckHandle& deck) {
        if (deck)
            done(deck);
        else if (copyOf(origin) == id)
            otherwise();
        else
            loadCopy(origin, done, otherwise);
    });
}

DeckHandle DeckStore::add(Deck deck, Head head) {
    DeckInfo info = deck.info();
    info.title = freeTitle(head.title.empty() ? info.title : head.title);
    deck.setInfo(std::move(info));

    // Two tabs that open one shipped deck or link at once pick one id, and so make one copy.
    std::string id = host_.uniqueName();
    if (!head.origin.empty() && head.changed == 0) {
        int number = 0;
        do
            id = head.origin + "-" + std::to_string(++number);
        while (catalogue_.entries().contains(id) || bin_.wasPutHere(id) || find(id));
    }
    if (head.changed == 0)
        head.changed = host_.now();
    return keep(std::move(id), std::move(deck), std::move(head), {});
}

void DeckStore::replace(const DeckSync& deck, const Deck& next, std::function<void(bool)> done) {
    Head head = deck.head();
    head.lineage = host_.uniqueName();
    Records records = recordsFor(deck.id(), std::move(head), next);
    if (records.empty())
        return done(false);
    host_.commit(
        {{{headKey(deck.id()), deck.headText()}}, wholeDeck(deck.id()), std::move(records)},
        [this, done = std::move(done)](Outcome outcome) {
            settle();
            refresh();
            done(outcome == Outcome::Done);
        });
}

DeckHandle DeckStore::keep(std::string id, Deck deck, Head head, std::string headText) {
    const auto stored = std::make_shared<DeckSync>(
        host_, std::move(id), std::move(deck), std::move(head), std::move(headText),
        [this](DeckSync& source, DeckSync::Event event) { onDeckEvent(source, event); });
    inMemory_.push_back(stored);
    stored->sync();
    return stored;
}

DeckHandle DeckStore::find(const std::string& id) const {
    const auto found = std::ranges::find(inMemory_, id, &DeckSync::id);
    return found == inMemory_.end() ? nullptr : *found;
}

std::map<std::string, Catalogue::Entry> DeckStore::listed() const {
    std::map<std::string, Catalogue::Entry> entries;
    for (const auto& [id, entry] : catalogue_.entries())
        if (!catalogue_.bin().contains(id) && !bin_.wasPutHere(id))
            entries[id] = entry;
    for (const DeckHandle& deck : inMemory_)
        if ((deck->unsaved() || deck->isOpen()) && !bin_.wasPutHere(deck->id()))
            entries[deck->id()] = {deck->id(), deck->headText(), deck->head()};
    return entries;
}

std::vector<Catalogue::Entry> DeckStore::list() const {
    std::vector<Catalogue::Entry> decks;
    for (const auto& [id, entry] : listed()) {
        const auto isOlder = [changed = entry.head.changed](const Catalogue::Entry& other) {
            return other.head.changed < changed;
        };
        decks.insert(std::ranges::find_if(decks, isOlder), entry);
    }
    return decks;
}

std::optional<Head> DeckStore::headOf(const std::string& id) const {
    const auto entries = listed();
    const auto found = entries.find(id);
    return found == entries.end() ? std::nullopt : std::optional(found->second.head);
}

std::optional<std::string> DeckStore::copyOf(const std::string& origin) const {
    std::optional<std::string> best;
    std::uint64_t bestRevision = 0;
    for (const auto& [id, entry] : listed()) {
        if (entry.head.origin != origin || entry.condition != Condition::Sound)
            continue;
        if (!best || entry.head.revision > bestRevision) {
            best = id;
            bestRevision = entry.head.revision;
        }
    }
    return best;
}

std::string DeckStore::latestOrigin(const std::string& prefix) const {
    Head latest;
    for (const auto& [id, entry] : listed())
        if (entry.head.origin.starts_with(prefix) && entry.head.changed >= latest.changed)
            latest = entry.head;
    return latest.origin;
}

std::set<std::string> DeckStore::otherTitles(const std::string& ownId) const {
    std::set<std::string> titles;
    for (const auto& [id, entry] : listed())
        if (id != ownId)
            titles.insert(entry.head.title);
    return titles;
}

std::string DeckStore::freeTitle(const std::string& wanted, const std::string& ownId) const {
    return numberedTitle(fitTitle(wanted), otherTitles(ownId));
}

Trouble DeckStore::trouble() const {
    for (const DeckHandle& deck : inMemory_)
        if (deck->trouble() != Trouble::None)
            return deck->trouble();
    return catalogue_.failed() ? Trouble::Unavailable : Trouble::None;
}

SaveState DeckStore::saveState() const {
    if (trouble() != Trouble::None)
        return SaveState::NotSaving;
    return std::ranges::any_of(inMemory_, &DeckSync::unsaved) ? SaveState::Saving
                                                              : SaveState::Saved;
}

bool DeckStore::deletedElsewhere(const DeckSync& deck) const {
    return !deck.unsaved() && !bin_.wasPutHere(deck.id()) &&
           (!deck.isStored() || catalogue_.bin().contains(deck.id()));
}

std::vector<BinnedDeck> DeckStore::binned() const {
    const auto inList = listed();
    std::vector<BinnedDeck> decks;
    for (const auto& [id, deleted] : bin_.contents()) {
        if (inList.contains(id))
            continue;
        const auto place =
            std::ranges::upper_bound(decks, deleted, std::greater(), &BinnedDeck::deleted);
        if (const DeckHandle deck = find(id))
            decks.insert(place, {{id, deck->headText(), deck->head()}, deleted});
        else if (catalogue_.entries().contains(id))
            decks.insert(place, {catalogue_.entries().at(id), deleted});
    }
    return decks;
}

void DeckStore::moveToBin(const std::string& id) {
    bin_.put(id);
    if (const DeckHandle deck = find(id))
        deck->stayInBin(true);
    markAsBinned(id);
}

void DeckStore::markAsBinned(const std::string& id) {
    bin_.mark(id, [this, id](Outcome outcome, std::uint64_t deleted) {
        if (outcome != Outcome::Full && trouble() != Trouble::Full)
            return;
        host_.after(secondThoughtsWhenFull, [this, id, deleted] {
            for (const BinnedDeck& deck : binned())
                if (deck.entry.id == id && deck.deleted == deleted)
                    erase(id);
        });
    });
}

void DeckStore::takeFromBin(const std::string& id) {
    if (const DeckHandle deck = find(id))
        deck->stayInBin(false);
    bin_.takeOut(id);
}

void DeckStore::erase(const std::string& id) {
    std::erase_if(inMemory_, [&](const DeckHandle& deck) { return deck->id() == id; });
    bin_.erase(id, [this] { settle(); });
}

void DeckStore::onDeckEvent(DeckSync& deck, DeckSync::Event event) {
    if (deck.isStored())
        catalogue_.noteHead(deck.id(), deck.headText());
    listener_.deckEvent(deck, event);
    if (event == DeckSync::Event::Progressed && !catalogue_.bin().contains(deck.id()))
        settle();
    else
        catalogue_.refresh([this] { settle(); });
}

void DeckStore::refresh() {
    catalogue_.refresh([this] { settle(); });
    for (const DeckHandle& deck : std::vector(inMemory_))
        deck->refresh();
}

void DeckStore::settle() {
    std::erase_if(inMemory_,
                  [](const DeckHandle& deck) { return !deck->isOpen() && !deck->unsaved(); });
    bin_.forgetMarked([this](const std::string& id) { return find(id) != nullptr; });
    if (trouble() == Trouble::None) {
        retries_ = 0;
    } else if (!retryIsSet_ && trouble() != Trouble::TooLarge) {
        retryIsSet_ = true;
        std::uint64_t wait = std::uint64_t{500} << std::min(retries_++, 3);
        // A deck that isn't stored yet is written out whole for each try.
        for (const DeckHandle& deck : inMemory_)
            wait += deck->isStored() ? 0 : deck->head().size / 50;
        host_.after(static_cast<int>(wait), [this] { retry(); });
    }
    listener_.changed();
}

void DeckStore::retry() {
    retryIsSet_ = false;
    if (trouble() == Trouble::Full)
        bin_.eraseOld(millisecondsInBinWhenFull, 1);
    if (trouble() == Trouble::Unavailable)
        for (const std::string& id : bin_.unmarked())
            markAsBinned(id);
    if (catalogue_.failed())
        catalogue_.refresh([this] { settle(); });
    for (const DeckHandle& deck : std::vector(inMemory_))
        deck->sync();
}

} // namespace twenty
