// The list of decks, and what the player does to it: open, add, rename, copy, delete, reset
// and bring back.
#pragma once

#include <string>
#include <vector>

#include "app/decks/deck_summary.hpp"
#include "app/decks/importer.hpp"

namespace twenty {

/// A deck that was just deleted or reset, and can still be brought back.
struct Removal {
    std::string id;
    std::string title;
    bool wasReset = false;
    bool wasOpen = false;
};

class DeckList {
public:
    DeckList(Host& host, DeckStore& store, OpenDeck& open, Importer& importer, Notices& notices)
        : host_(host), store_(store), open_(open), importer_(importer), notices_(notices) {}

    /// The player's decks, last changed first, then the shipped ones that they have no copy of.
    /// The members below take ids from this list. No two of them have one title.
    std::vector<DeckSummary> summaries() const;

    void open(const std::string& id);

    /// Opens the player's copy of a shipped deck, making it if need be.
    void openShipped(Shipped deck);

    /// Gives `opener` the first of `ids` that can be read, else the starter, else a deck of one
    /// answer: there is always a game.
    void openFirstOf(std::vector<std::string> ids, const OnDeck& opener);

    /// Stores `deck` as a new one, under a title not yet taken, and opens it.
    void create(Deck deck);

    /// A blank title changes nothing, and one that another deck has gets a number.
    void rename(const std::string& id, const std::string& title);

    /// Adds a copy, and leaves the open deck open.
    void duplicate(const std::string& id);

    /// Opens as a new deck whatever can be read of a damaged one, which stays as it is.
    void rescue(const std::string& id);

    /// Deletes a deck. For the only copy of a shipped deck, that resets it.
    void remove(const std::string& id);

    /// What `undoRemoval` would bring back, or null. Every removal can be undone, newest first,
    /// until `forgetRemovals`, which leaves the decks among the recently deleted.
    const Removal* removal() const;
    void undoRemoval();
    void forgetRemovals() { removals_.clear(); }

    /// Deleted and reset decks that are still kept, last deleted first.
    std::vector<DeckSummary> recentlyDeleted() const;

    /// Returns one of those to the list, with a number if its title has been taken. An untaught
    /// copy of the same shipped deck gives way to it.
    void bringBack(const std::string& id, bool opens = false);

    /// Erases one of those for good.
    void erase(const std::string& id) { store_.erase(id); }

private:
    void replaceOpenDeck(std::optional<Shipped> shipped);

    Host& host_;
    DeckStore& store_;
    OpenDeck& open_;
    Importer& importer_;
    Notices& notices_;
    std::vector<Removal> removals_;
};

} // namespace twenty
