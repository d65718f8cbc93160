#include "app/library/stored_deck.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "formats/edit_record.hpp"
#include "formats/formats.hpp"

namespace twenty {
namespace {

constexpr std::size_t mostReceipts = 16;

// A larger deck takes long enough to write out that the screen should be drawn first.
constexpr std::uint64_t mostNodesWrittenAtOnce = 50'000;
constexpr int pauseForAFrame = 40;
constexpr int pauseBeforeFolding = 500;

// Folding costs time in step with the deck, so a large deck keeps a longer journal.
std::uint64_t longestJournal(const Head& head) {
    return 100 + head.size / 200;
}

bool readsBack(const std::string& snapshot) {
    try {
        readDeck(snapshot, {.from = Format::Deck});
        return true;
    } catch (const FormatError&) {
        return false;
    }
}

} // namespace

StoredDeck::StoredDeck(Host& host, std::string id, Deck deck, Head head, std::string headText,
                       Listener listener)
    : host_(host), listener_(std::move(listener)), id_(std::move(id)), deck_(std::move(deck)),
      head_(std::move(head)), headText_(std::move(headText)),
      lineage_(headText_.empty() ? host.uniqueName() : head_.lineage), settled_(head_.revision),
      changed_(head_.changed), writer_(host.uniqueName()), wantsStoring_(headText_.empty()) {}

Head StoredDeck::head() const {
    Head head = head_;
    head.describe(deck_);
    if (unsaved())
        head.changed = changed_;
    head.revision += local_.size() - storedCount();
    return head;
}

void StoredDeck::record(Edit edit, Edit undo) {
    local_.push_back({std::move(edit), std::move(undo), ++lastSerial_});
    changed_ = host_.now();
    sync();
}

void StoredDeck::hold(bool held) {
    if (std::exchange(held_, held) && !held)
        sync();
}

void StoredDeck::refresh() {
    stale_ = true;
    sync();
}

void StoredDeck::sync() {
    if (busy_)
        return;
    if (std::exchange(stale_, false)) {
        read({onlyKey(headKey(id_))}, &StoredDeck::takeHead);
    } else if (unsaved() && !headText_.empty()) {
        append();
    } else if (unsaved() && head().size <= mostNodesWrittenAtOnce) {
        writeWhole();
    } else if (unsaved()) {
        busy_ = true;
        later(pauseForAFrame, [this] { writeWhole(); });
    } else if (behind() && !held_) {
        if (std::exchange(needsWhole_, false) || head_.lineage != lineage_)
            read(wholeDeck(id_), &StoredDeck::takeWhole);
        else
            read({editsAfter(id_, settled_), onlyKey(headKey(id_))}, &StoredDeck::takeJournal);
    } else if (headIsOutdated()) {
        write({.written = {{headKey(id_), writeHead(head())}}});
    } else if (foldIsDue()) {
        nextFold_ = head_.revision + longestJournal(head_) / 4;
        later(pauseBeforeFolding, [this] { fold(); });
    }
}

std::size_t StoredDeck::storedCount() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        local_, [&](const LocalEdit& edit) { return edit.serial <= storedSerial_; }));
}

bool StoredDeck::behind() const {
    return !headText_.empty() &&
           (head_.lineage != lineage_ || head_.revision != settled_ + storedCount());
}

// A tab that appends while it is behind can't know the size or the title that result.
bool StoredDeck::headIsOutdated() {
    if (headText_.empty() || behind() || !std::exchange(caughtUp_, false))
        return false;
    return writeHead(head()) != headText_;
}

bool StoredDeck::foldIsDue() const {
    return !headText_.empty() && !behind() && head_.revision >= nextFold_ &&
           head_.revision - head_.base >= longestJournal(head_);
}

Head StoredDeck::signedHead(std::uint64_t revision) const {
    Head next = head();
    next.revision = revision;
    std::erase_if(next.receipts, [&](const Receipt& old) { return old.writer == writer_; });
    next.receipts.insert(next.receipts.begin(), {writer_, lastSerial_});
    next.receipts.resize(std::min(next.receipts.size(), mostReceipts));
    return next;
}

void StoredDeck::read(const std::vector<KeyRange>& ranges, void (StoredDeck::*take)(Records)) {
    busy_ = true;
    host_.read(ranges, [weak = weak_from_this(), take](std::optional<Records> records) {
        const auto self = weak.lock();
        if (!self)
            return;
        if (!records) {
            self->stale_ = true;
            return self->finish(Trouble::Unavailable);
        }
        ((*self).*take)(std::move(*records));
        // Only a write shows that writing works again.
        self->busy_ = false;
        if (!self->unsaved())
            return self->finish(Trouble::None);
        self->sync();
        self->listener_(*self, Event::Progressed);
    });
}

// The new head must be the last record written.
void StoredDeck::write(Transaction transaction) {
    busy_ = true;
    transaction.expected = {{headKey(id_), headText_}};
    Records head = {transaction.written.back()};
    host_.commit(std::move(transaction), [weak = weak_from_this(), head](Outcome outcome) mutable {
        const auto self = weak.lock();
        if (!self)
            return;
        if (outcome == Outcome::Done) {
            self->adoptHead(head);
            self->finish(Trouble::None);
        } else if (outcome == Outcome::Conflict) {
            self->busy_ = false;
            self->refresh();
        } else if (!self->unsaved()) {
            self->finish(Trouble::None); // Only tidying failed, and nothing is lost.
        } else {
            self->finish(outcome == Outcome::Full ? Trouble::Full : Trouble::Unavailable);
        }
    });
}

void StoredDeck::later(int milliseconds, std::function<void()> step) {
    host_.after(milliseconds, [weak = weak_from_this(), step = std::move(step)] {
        if (const auto self = weak.lock())
            step();
    });
}

void StoredDeck::finish(Trouble trouble) {
    busy_ = false;
    trouble_ = trouble;
    if (!headText_.empty() && !behind()) {
        std::erase_if(local_, [&](const LocalEdit& edit) { return edit.serial <= storedSerial_; });
        settled_ = head_.revision;
    }
    if (trouble == Trouble::None)
        sync();
    listener_(*this, Event::Progressed);
}

// False if there is no head that can be read.
bool StoredDeck::adoptHead(Records& records) {
    const std::string* text = findValue(records, headKey(id_));
    if (!text) {
        if (!headText_.empty())
            lineage_ = host_.uniqueName();
        headText_.clear();
        return false;
    }
    try {
        head_ = readHead(*text);
    } catch (const FormatError&) {
        moveAway();
        return false;
    }
    headText_ = *text;
    wantsStoring_ = false;
    for (const Receipt& receipt : head_.receipts)
        if (receipt.writer == writer_)
            storedSerial_ = std::max(storedSerial_, receipt.serial);
    return true;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): every `take` has one signature.
void StoredDeck::takeHead(Records records) {
    adoptHead(records);
}

void StoredDeck::takeJournal(Records records) {
    if (!adoptHead(records) || held_ || head_.lineage != lineage_)
        return;
    records.pop_back();
    if (settled_ + records.size() != head_.revision) {
        needsWhole_ = true;
        return;
    }
    std::vector<Edit> journal;
    try {
        for (const Record& record : records)
            journal.push_back(readEdit(record.value));
    } catch (const FormatError&) {
        needsWhole_ = true;
        return;
    }
    for (const LocalEdit& edit : std::views::reverse(local_))
        applyIfRoom(deck_, edit.undo);
    for (const Edit& edit : journal)
        applyIfRoom(deck_, edit);
    reapplyUnstored();
}

void StoredDeck::takeWhole(Records records) {
    if (!adoptHead(records) || held_)
        return;
    Assembled stored = assemble(id_, std::move(records));
    if (!stored.sound())
        return moveAway();
    const bool same = *stored.deck == deck_ && !unsaved();
    if (!same)
        deck_ = std::move(*stored.deck);
    lineage_ = head_.lineage;
    reapplyUnstored();
    if (!same)
        listener_(*this, Event::Replaced);
}

// Needs the deck in memory to be the stored one, at the head's revision.
void StoredDeck::reapplyUnstored() {
    std::erase_if(local_, [&](const LocalEdit& edit) { return edit.serial <= storedSerial_; });
    settled_ = head_.revision;
    caughtUp_ = true;
    for (LocalEdit& edit : local_)
        edit.undo = applyIfRoom(deck_, edit.edit);
}

void StoredDeck::moveAway() {
    id_ = host_.uniqueName();
    lineage_ = host_.uniqueName();
    headText_.clear();
    wantsStoring_ = true;
    listener_(*this, Event::Moved);
}

void StoredDeck::append() {
    Transaction transaction;
    std::uint64_t revision = head_.revision;
    for (const LocalEdit& edit : local_)
        if (edit.serial > storedSerial_)
            transaction.written.push_back({editKey(id_, ++revision), writeEdit(edit.edit)});
    transaction.written.push_back({headKey(id_), writeHead(signedHead(revision))});
    if (!stayInBin_)
        transaction.erased = {onlyKey(binKey(id_))};
    write(std::move(transaction));
}

void StoredDeck::writeWhole() {
    Head next = signedHead(settled_ + local_.size());
    next.lineage = lineage_;
    Transaction transaction{.erased = wholeDeck(id_),
                            .written = recordsFor(id_, std::move(next), deck_)};
    if (transaction.written.empty()) {
        busy_ = true;
        return later(0, [this] { finish(Trouble::TooLarge); });
    }
    if (!stayInBin_)
        transaction.erased.push_back(onlyKey(binKey(id_)));
    write(std::move(transaction));
}

// Writing, checking and committing each get a turn of their own, so that no frame is long.
void StoredDeck::fold() {
    if (busy_ || unsaved() || behind() || headText_.empty())
        return;
    const auto records = std::make_shared<Records>(recordsFor(id_, head_, deck_));
    later(pauseForAFrame, [this, records, revision = deck_.revision()] {
        if (!records->empty() && readsBack(records->front().value))
            later(pauseForAFrame,
                  [this, records, revision] { commitFold(std::move(*records), revision); });
    });
}

void StoredDeck::commitFold(Records records, std::uint64_t deckRevision) {
    if (busy_ || unsaved() || behind() || headText_.empty() || deck_.revision() != deckRevision)
        return;
    Head next = head();
    next.base = next.revision;
    records.front().key = snapshotKey(id_);
    records.back() = {foldKey(id_), std::to_string(next.base)};
    records.push_back({headKey(id_), writeHead(next)});
    // The edits since the last fold stay, so that other tabs need not read the whole deck again.
    write({.erased = {{editKey(id_, 0), editKey(id_, head_.base)}}, .written = std::move(records)});
}

} // namespace twenty
