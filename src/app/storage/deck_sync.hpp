// One deck in memory, kept in step with its records while other tabs write to them too.
//
// The deck in memory is always the stored deck at one revision, the settled one, plus this tab's
// edits since. Those are appended to the journal wherever it now ends. If another tab's came
// between, this tab's are undone and the journal is played in its stored order, so all tabs agree.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/host.hpp"
#include "app/storage/records.hpp"

namespace twenty {

/// Why changes are not being stored.
enum class Trouble : std::uint8_t { None, Full, Unavailable, TooLarge };

/// Lives in a shared_ptr. Once that is gone, answers from the host are ignored.
class DeckSync : public std::enable_shared_from_this<DeckSync> {
public:
    enum class Event : std::uint8_t {
        Progressed, ///< A read or a write has ended, well or not.
        Replaced,   ///< The deck was read afresh, so its node ids are new.
        Moved,      ///< Its records turned out unreadable, so it has left them and taken a new id.
    };
    /// What this tab is doing with the deck.
    enum class Use : std::uint8_t {
        Closed,
        Open,
        Held, ///< Open, and not to take other tabs' edits until it is no longer held.
    };

    using Listener = std::function<void(DeckSync&, Event)>;

    /// An empty `headText` means that the deck has yet to be stored. Call `sync` next.
    DeckSync(Host& host, std::string id, Deck deck, Head head, std::string headText,
             Listener listener);

    const std::string& id() const { return id_; }
    Deck& deck() { return deck_; }

    /// The head as it would be if every edit were stored.
    Head head() const;

    /// Whether storage had a head for it when last seen, and that head's text.
    bool isStored() const { return presence_ == Presence::Stored; }
    const std::string& headText() const { return headText_; }

    /// Applies and stores `edit`, and returns its undoing. Throws as Deck::apply does.
    Edit apply(const Edit& edit);

    bool isOpen() const { return use_ != Use::Closed; }
    void setUse(Use use);

    /// Whether it is held, and other tabs have stored edits that it has yet to take.
    bool keepsEditsWaiting() const { return use_ == Use::Held && behind(); }

    /// Reads those edits without taking them. `done` gets as many as can be read.
    void readWaitingEdits(std::function<void(const std::vector<Edit>&)> done);

    /// Whether a write leaves the deck in the bin. If not, it brings back a deleted deck.
    void stayInBin(bool stay) { stayInBin_ = stay; }

    /// Looks for other tabs' edits.
    void refresh();

    /// Starts whatever read or write is due, if none is under way.
    void sync();

    bool unsaved() const { return presence_ == Presence::New || storedCount() < local_.size(); }

    /// Whether the deck in memory is just what storage held when last seen.
    bool isStoredWhole() const { return isStored() && !unsaved() && !behind(); }

    Trouble trouble() const { return trouble_; }

private:
    /// What it is waiting on the host for. There is one such thing at a time.
    enum class Phase : std::uint8_t { Idle, ReadingHead, ReadingJournal, ReadingAll, Writing };

    enum class Presence : std::uint8_t {
        New, ///< It has no records yet, and is to be written whole.
        Stored,
        Erased, ///< Its records have gone, and it is written again only if it is edited.
    };

    struct LocalEdit {
        Edit edit;
        Edit undo;
        std::uint64_t serial;
    };

    std::size_t storedCount() const;
    bool behind() const;
    bool isAtRest() const;
    Head signedHead(std::uint64_t revision) const;

    void read(Phase phase);
    void onRead(std::optional<Records> records);
    void write(Transaction transaction);
    void onWritten(Outcome outcome, Records head);
    void later(int milliseconds, std::function<void()> step);
    void finish(Trouble trouble);

    bool adoptHead(Records& records);
    bool takeJournal(Records records);
    void takeAll(Records records);
    void reapplyUnstored();
    void leaveRecords(Presence presence);
    void moveAway();

    void append();
    void writeWhole();
    void fold();
    void commitFold(Records records, std::uint64_t deckRevision);

    Host& host_;
    Listener listener_;
    std::string id_;
    Deck deck_;
    Head head_;
    std::string headText_;

    std::string lineage_;
    std::uint64_t settled_;
    std::vector<LocalEdit> local_;
    std::uint64_t changed_;

    // A write that seemed to fail may have committed. The head's receipts then say so.
    std::string writer_;
    std::uint64_t lastSerial_ = 0;
    std::uint64_t storedSerial_ = 0;

    Presence presence_;
    Phase phase_ = Phase::Idle;
    Use use_ = Use::Closed;
    Trouble trouble_ = Trouble::None;
    std::uint64_t nextFold_ = 0;
    bool headIsStale_ = false; ///< It must be read again before anything else is done.
    bool stayInBin_ = false;
};

} // namespace twenty
