// What pupils have handed in, kept until it is merged. A camera opens each code in a new tab, so
// all of it lives in storage, and every tab follows that.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "app/decks/import_report.hpp"
#include "app/decks/open_deck.hpp"
#include "formats/hand_in.hpp"

namespace twenty {

/// What a hand-in from a deck of this origin gives as its `source`.
std::string sourceOf(const std::string& origin);

/// Remembers that a link's `bytes` were made of this deck, for what comes back from its copies.
void noteHandout(Host& host, std::string_view bytes, const std::string& deckId);

class Inbox {
public:
    static constexpr std::size_t mostWaiting = 500;

    struct Item {
        std::string deckId; ///< Empty if it names no deck that was here when it came.
        std::string bytes;
        HandIn handIn;
    };
    using Items = std::map<std::string, Item>; ///< By key.

    /// All must outlive it. `changed` is called whenever what waits may have.
    Inbox(Host& host, DeckStore& store, OpenDeck& open, Notices& notices,
          std::function<void()> changed)
        : host_(host), store_(store), open_(open), notices_(notices), changed_(std::move(changed)) {
    }

    /// Takes in what storage holds.
    void refresh(const std::function<void()>& done = [] {});

    /// Keeps it, however often it comes, once. Then does as `show`. Throws FormatError.
    FileResult receive(std::string bytes);

    /// Opens that deck, unless the id is empty, and wishes for its merge to be shown.
    void show(const std::string& deckId);

    /// True once for each such wish, as soon as its deck is open.
    bool takeWish();

    /// What waits for this deck, and if it is the open one, for any that is not here.
    Items waitingFor(const std::string& deckId) const;
    std::size_t countFor(const std::string& deckId) const;
    bool isAstray(const Item& item) const { return !store_.headOf(item.deckId); }

    /// They go from storage only once every edit, and so their merge, is safely there.
    void remove(const Items& items);
    void putBack(const Items& items);

    /// Call it when the store has changed.
    void tidy();

private:
    std::string deckFor(const HandIn& handIn, const std::string& handedOut) const;
    bool isFor(const Item& item, const std::string& deckId) const;
    void keep(const std::string& key, Item item);

    Host& host_;
    DeckStore& store_;
    OpenDeck& open_;
    Notices& notices_;
    std::function<void()> changed_;
    Items items_;
    std::set<std::string> unstored_; // Being written, or refused by storage.
    std::set<std::string> removed_;  // Still in storage.
    bool isErasing_ = false;
    std::optional<std::string> wishedFor_; // A deck's id, or empty for whichever is open.
};

} // namespace twenty
