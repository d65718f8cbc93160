// Every deck, stored or not yet stored. A deck stays in memory while it is open, and for as long
// as it has changes to store; failed writes are tried again.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/storage/bin.hpp"
#include "app/storage/catalogue.hpp"
#include "app/storage/deck_sync.hpp"

namespace twenty {

using DeckHandle = std::shared_ptr<DeckSync>;
using OnDeck = std::function<void(const DeckHandle&)>;

enum class SaveState : std::uint8_t {
    Saved,     ///< Every change has been committed.
    Saving,    ///< A transaction is under way.
    NotSaving, ///< Storage is full, blocked or gone. The store keeps trying.
};

/// Why a deck could not be had. Sound means that it is gone, or that storage didn't answer.
struct LoadFailure {
    std::string id;
    std::string title;
    Condition condition = Condition::Sound;
    std::string cause = {};
};

/// How long a deleted deck is kept, unless storage is full.
inline constexpr std::uint64_t daysInBin = 30;

struct BinnedDeck {
    Catalogue::Entry entry;
    std::uint64_t deleted = 0; ///< Milliseconds since 1970.
};

/// `stem`, with the lowest number from 2 that it needs so as not to be among `taken`.
std::string numberedTitle(const std::string& stem, const std::set<std::string>& taken);

class DeckStore {
public:
    struct Listener {
        std::function<void()> changed;
        DeckSync::Listener deckEvent;
        std::function<void(const LoadFailure&)> loadFailed;

        /// Calls `work`, which reads so many bytes: later, if the player is to be told first.
        std::function<void(const std::string& name, std::size_t bytes, std::function<void()> work)>
            read;

        std::function<void()> otherTabWrote;
    };

    DeckStore(Host& host, Listener listener);

    /// Reads the list of decks and starts to follow other tabs. Calls `ready` even on failure.
    void start(std::function<void()> ready);

    /// Gives the deck, at once if it is in memory. Gives null after telling the listener why not.
    void load(const std::string& id, const OnDeck& done);

    /// Gives the deck that `copyOf` names, trying the next if it proves unreadable. Calls
    /// `otherwise` instead if none can be had.
    void loadCopy(const std::string& origin, const OnDeck& done,
                  const std::function<void()>& otherwise);

    /// Stores a new deck under a title not yet taken. `head` may give the title to ask for in place
    /// of the deck's own, its origin and its past.
    DeckHandle add(Deck deck, Head head = {});

    /// Stores `next` in the place of a deck that `isStoredWhole`, and says whether it did: not if
    /// any tab has written meanwhile. Tabs that have it open, this one too, then read it afresh.
    void replace(const DeckSync& deck, const Deck& next, std::function<void(bool)> done);

    /// Last changed first. Decks in the bin are left out.
    std::vector<Catalogue::Entry> list() const;

    /// The head of a deck that `list` has.
    std::optional<Head> headOf(const std::string& id) const;

    /// The id of the most taught deck of this origin that isn't known to be unreadable.
    std::optional<std::string> copyOf(const std::string& origin) const;

    /// The origin of the last changed deck whose origin starts with `prefix`. Empty if none does.
    std::string latestOrigin(const std::string& prefix) const;

    /// `wanted`, with a number if a deck other than `ownId` has it.
    std::string freeTitle(const std::string& wanted, const std::string& ownId = {}) const;
    bool isTitleTaken(const std::string& title, const std::string& ownId) const {
        return otherTitles(ownId).contains(title);
    }

    const std::vector<DeckHandle>& inMemory() const { return inMemory_; }
    SaveState saveState() const;
    Trouble trouble() const;

    /// Whether a deck that this tab has in memory was deleted by someone else.
    bool deletedElsewhere(const DeckSync& deck) const;

    /// The decks that can be taken from the bin, last deleted first.
    std::vector<BinnedDeck> binned() const;

    /// If storage is full, the deck is erased some seconds later.
    void moveToBin(const std::string& id);
    void takeFromBin(const std::string& id);

    /// Erases a deck that is in the bin, unless another tab has since taught it.
    void erase(const std::string& id);

    /// Both at once, for a deck that holds no work.
    void discard(const std::string& id) {
        moveToBin(id);
        erase(id);
    }

private:
    std::map<std::string, Catalogue::Entry> listed() const;
    std::set<std::string> otherTitles(const std::string& ownId) const;
    DeckHandle find(const std::string& id) const;
    DeckHandle takeRecords(const std::string& id, std::optional<Records> records);
    DeckHandle keep(std::string id, Deck deck, Head head, std::string headText);
    void onDeckEvent(DeckSync& deck, DeckSync::Event event);
    void markAsBinned(const std::string& id);
    void refresh();
    void settle();
    void retry();

    Host& host_;
    Listener listener_;
    Catalogue catalogue_;
    Bin bin_;
    std::vector<DeckHandle> inMemory_;
    int retries_ = 0;
    bool retryIsSet_ = false;
};

} // namespace twenty
