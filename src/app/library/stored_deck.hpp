// One deck in memory, kept in step with its records while other tabs write to them too.
//
// The deck in memory is always the stored deck at one revision, the settled one, plus this tab's
// edits since. Those are appended to the journal wherever it now ends. If another tab's came
// between, this tab's are undone and the journal is played in its stored order, so all tabs agree.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/host.hpp"
#include "app/library/records.hpp"

namespace twenty {

/// Why changes are not being stored.
enum class Trouble : std::uint8_t { None, Full, Unavailable, TooLarge };

/// Lives in a shared_ptr. Once that is gone, answers from the host are ignored.
class StoredDeck : public std::enable_shared_from_this<StoredDeck> {
public:
    enum class Event : std::uint8_t {
        Progressed, ///< A read or a write has ended, well or not.
        Replaced,   ///< The deck was read afresh, so its node ids are new.
        Moved,      ///< Its records turned out unreadable, so it has left them and taken a new id.
    };
    using Listener = std::function<void(StoredDeck&, Event)>;

    /// An empty `headText` means that the deck has yet to be stored. Call `sync` next.
    StoredDeck(Host& host, std::string id, Deck deck, Head head, std::string headText,
               Listener listener);

    const std::string& id() const { return id_; }
    Deck& deck() { return deck_; }

    /// The head as it would be if every edit were stored.
    Head head() const;

    /// The head as last seen in storage. Empty if there was none.
    const std::string& headText() const { return headText_; }

    /// Stores an edit that has been applied to `deck()`.
    void record(Edit edit, Edit undo);

    /// While held, the deck in memory takes no edits of other tabs.
    void hold(bool held);

    /// Whether a write leaves the deck in the bin. If not, it brings back a deleted deck.
    void stayInBin(bool stay) { stayInBin_ = stay; }

    /// Looks for other tabs' edits.
    void refresh();

    /// Starts whatever read or write is due, if none is under way.
    void sync();

    bool unsaved() const { return wantsStoring_ || storedCount() < local_.size(); }
    Trouble trouble() const { return trouble_; }

private:
    struct LocalEdit {
        Edit edit;
        Edit undo;
        std::uint64_t serial;
    };

    std::size_t storedCount() const;
    bool behind() const;
    bool headIsOutdated();
    bool foldIsDue() const;
    Head signedHead(std::uint64_t revision) const;

    void read(const std::vector<KeyRange>& ranges, void (StoredDeck::*take)(Records));
    void write(Transaction transaction);
    void later(int milliseconds, std::function<void()> step);
    void finish(Trouble trouble);

    bool adoptHead(Records& records);
    void takeHead(Records records);
    void takeJournal(Records records);
    void takeWhole(Records records);
    void reapplyUnstored();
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

    std::uint64_t nextFold_ = 0;
    Trouble trouble_ = Trouble::None;
    bool wantsStoring_;
    bool busy_ = false;
    bool stale_ = false;
    bool needsWhole_ = false;
    bool caughtUp_ = false;
    bool held_ = false;
    bool stayInBin_ = false;
};

} // namespace twenty
