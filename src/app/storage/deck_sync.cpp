#include "app/storage/deck_sync.hpp"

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

DeckSync::DeckSync(Host& host, std::string id, Deck deck, Head head, std::string headText,
                   Listener listener)
    : host_(host), listener_(std::move(listener)), id_(std::move(id)), deck_(std::move(deck)),
      head_(std::move(head)), headText_(std::move(headText)),
      lineage_(headText_.empty() ? host.uniqueName() : head_.lineage), settled_(head_.revision),
      changed_(head_.changed), writer_(host.uniqueName()),
      presence_(headText_.empty() ? Presence::New : Presence::Stored) {}

Head DeckSync::head() const {
    Head head = head_;
    head.describe(deck_);
    if (unsaved())
        head.changed = changed_;
    head.revision += local_.size() - storedCount();
    return head;
}

Edit DeckSync::apply(const Edit& edit) {
    Edit undo = deck_.apply(edit);
    if (undo.empty())
        return undo;
    local_.push_back({edit, undo, ++lastSerial_});
    changed_ = host_.now();
    sync();
    return undo;
}

void DeckSync::setUse(Use use) {
    if (std::exchange(use_, use) == Use::Held && use != Use::Held)
        sync();
}

void DeckSync::readWaitingEdits(std::function<void(const std::vector<Edit>&)> done) {
    host_.read({editsAfter(id_, settled_)}, [done = std::move(done)](const auto& records) {
        std::vector<Edit> edits;
        for (const Record& record : records.value_or(Records{})) {
            try {
                edits.push_back(readEdit(record.value));
            } catch (const FormatError&) {
                break;
            }
        }
        done(edits);
    });
}

void DeckSync::refresh() {
    headIsStale_ = true;
    sync();
}

void DeckSync::sync() {
    if (phase_ != Phase::Idle)
        return;
    if (std::exchange(headIsStale_, false)) {
        read(Phase::ReadingHead);
    } else if (unsaved() && isStored()) {
        append();
    } else if (unsaved() && head().size <= mostNodesWrittenAtOnce) {
        writeWhole();
    } else if (unsaved()) {
        phase_ = Phase::Writing;
        later(pauseForAFrame, [this] { writeWhole(); });
    } else if (behind() && use_ != Use::Held) {
        read(head_.lineage == lineage_ ? Phase::ReadingJournal : Phase::ReadingAll);
    } else if (isAtRest() && head_.revision >= nextFold_ &&
               head_.revision - head_.base >= longestJournal(head_)) {
        nextFold_ = head_.revision + longestJournal(head_) / 4;
        later(pauseBeforeFolding, [this] { fold(); });
    }
}

std::size_t DeckSync::storedCount() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        local_, [&](const LocalEdit& edit) { return edit.serial <= storedSerial_; }));
}

bool DeckSync::behind() const {
    return isStored() && (head_.lineage != lineage_ || head_.revision != settled_ + storedCount());
}

// Whether the deck in memory is just what storage holds, with nothing under way.
bool DeckSync::isAtRest() const {
    return phase_ == Phase::Idle && isStoredWhole();
}

Head DeckSync::signedHead(std::uint64_t revision) const {
    Head next = head();
    next.revision = revision;
    std::erase_if(next.receipts, [&](const Receipt& old) { return old.writer == writer_; });
    next.receipts.insert(next.receipts.begin(), {writer_, lastSerial_});
    next.receipts.resize(std::min(next.receipts.size(), mostReceipts));
    return next;
}

void DeckSync::read(Phase phase) {
    phase_ = phase;
    std::vector<KeyRange> ranges{onlyKey(headKey(id_))};
    if (phase == Phase::ReadingJournal)
        ranges.insert(ranges.begin(), editsAfter(id_, settled_));
    host_.read(phase == Phase::ReadingAll ? wholeDeck(id_) : ranges,
               [weak = weak_from_this()](std::optional<Records> records) {
                   if (const auto self = weak.lock())
                       self->onRead(std::move(records));
               });
}

void DeckSync::onRead(std::optional<Records> records) {
    if (!records) {
        headIsStale_ = true;
        return finish(Trouble::Unavailable);
    }
    if (adoptHead(*records) && phase_ != Phase::ReadingHead && use_ != Use::Held) {
        if (phase_ == Phase::ReadingAll)
            takeAll(std::move(*records));
        else if (!takeJournal(std::move(*records)))
            return read(Phase::ReadingAll);
        // A tab that appended while it was behind couldn't know the size or title that resulted.
        if (!unsaved() && writeHead(head()) != headText_)
            return write({.written = {{headKey(id_), writeHead(head())}}});
    }
    if (!unsaved())
        return finish(Trouble::None);
    // Any trouble stands, since only a write shows that writing works again.
    phase_ = Phase::Idle;
    sync();
    listener_(*this, Event::Progressed);
}

// The new head must be the last record written.
void DeckSync::write(Transaction transaction) {
    phase_ = Phase::Writing;
    transaction.expected = {{headKey(id_), headText_}};
    const Record head = transaction.written.back();
    host_.commit(std::move(transaction), [weak = weak_from_this(), head](Outcome outcome) {
        if (const auto self = weak.lock())
            self->onWritten(outcome, {head});
    });
}

void DeckSync::onWritten(Outcome outcome, Records head) {
    if (outcome == Outcome::Done) {
        adoptHead(head);
        finish(Trouble::None);
    } else if (outcome == Outcome::Conflict) {
        read(Phase::ReadingHead);
    } else if (!unsaved()) {
        finish(Trouble::None); // Only tidying failed, and nothing is lost.
    } else {
        finish(outcome == Outcome::Full ? Trouble::Full : Trouble::Unavailable);
    }
}

void DeckSync::later(int milliseconds, std::function<void()> step) {
    host_.after(milliseconds, [weak = weak_from_this(), step = std::move(step)] {
        if (const auto self = weak.lock())
            step();
    });
}

void DeckSync::finish(Trouble trouble) {
    phase_ = Phase::Idle;
    trouble_ = trouble;
    if (isStored() && !behind()) {
        std::erase_if(local_, [&](const LocalEdit& edit) { return edit.serial <= storedSerial_; });
        settled_ = head_.revision;
    }
    if (trouble == Trouble::None)
        sync();
    listener_(*this, Event::Progressed);
}

// False if there is no head that can be read.
bool DeckSync::adoptHead(Records& records) {
    const std::string* text = findValue(records, headKey(id_));
    if (!text) {
        if (isStored())
            leaveRecords(Presence::Erased);
        return false;
    }
    try {
        head_ = readHead(*text);
    } catch (const FormatError&) {
        moveAway();
        return false;
    }
    headText_ = *text;
    presence_ = Presence::Stored;
    for (const Receipt& receipt : head_.receipts)
        if (receipt.writer == writer_)
            storedSerial_ = std::max(storedSerial_, receipt.serial);
    return true;
}

// False if these records can't bring the deck up to date.
bool DeckSync::takeJournal(Records records) {
    records.pop_back();
    if (head_.lineage != lineage_ || settled_ + records.size() != head_.revision)
        return false;
    std::vector<Edit> journal;
    try {
        for (const Record& record : records)
            journal.push_back(readEdit(record.value));
    } catch (const FormatError&) {
        return false;
    }
    for (const LocalEdit& edit : std::views::reverse(local_))
        applyIfRoom(deck_, edit.undo);
    for (const Edit& edit : journal)
        applyIfRoom(deck_, edit);
    reapplyUnstored();
    return true;
}

void DeckSync::takeAll(Records records) {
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
void DeckSync::reapplyUnstored() {
    std::erase_if(local_, [&](const LocalEdit& edit) { return edit.serial <= storedSerial_; });
    settled_ = head_.revision;
    for (LocalEdit& edit : local_)
        edit.undo = applyIfRoom(deck_, edit.edit);
}

void DeckSync::leaveRecords(Presence presence) {
    presence_ = presence;
    lineage_ = host_.uniqueName();
    headText_.clear();
}

void DeckSync::moveAway() {
    id_ = host_.uniqueName();
    leaveRecords(Presence::New);
    listener_(*this, Event::Moved);
}

void DeckSync::append() {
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

void DeckSync::writeWhole() {
    Head next = signedHead(settled_ + local_.size());
    next.lineage = lineage_;
    Transaction transaction{.erased = wholeDeck(id_),
                            .written = recordsFor(id_, std::move(next), deck_)};
    if (transaction.written.empty()) {
        phase_ = Phase::Writing;
        return later(0, [this] { finish(Trouble::TooLarge); });
    }
    if (!stayInBin_)
        transaction.erased.push_back(onlyKey(binKey(id_)));
    write(std::move(transaction));
}

// Writing, checking and committing each get a turn of their own, so that no frame is long.
void DeckSync::fold() {
    if (!isAtRest())
        return;
    const auto records = std::make_shared<Records>(recordsFor(id_, head_, deck_));
    later(pauseForAFrame, [this, records, revision = deck_.revision()] {
        if (!records->empty() && readsBack(records->front().value))
            later(pauseForAFrame,
                  [this, records, revision] { commitFold(std::move(*records), revision); });
    });
}

void DeckSync::commitFold(Records records, std::uint64_t deckRevision) {
    if (!isAtRest() || deck_.revision() != deckRevision)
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
