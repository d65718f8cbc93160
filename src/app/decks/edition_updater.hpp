// Brings a player's copy of the starter deck up to the edition that the site now ships.
#pragma once

#include "app/notices.hpp"
#include "app/play/rounds.hpp"
#include "app/storage/deck_store.hpp"

namespace twenty {

/// Whatever goes wrong, the copy stays as it was, and is tried again the next time.
class EditionUpdater {
public:
    EditionUpdater(Host& host, DeckStore& store, const Rounds& rounds, Notices& notices)
        : host_(host), store_(store), rounds_(rounds), notices_(notices) {}

    /// Gives `ready` the deck, at once unless it can be updated first. It doesn't wait long for
    /// the network, and leaves alone a deck on which a round is in progress.
    void update(const DeckHandle& deck, const OnDeck& ready);

private:
    bool isDue(DeckSync& deck) const;

    Host& host_;
    DeckStore& store_;
    const Rounds& rounds_;
    Notices& notices_;
};

} // namespace twenty
