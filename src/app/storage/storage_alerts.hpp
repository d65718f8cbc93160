// Tells the player how storage is faring, and offers a way out when it fares badly.
#pragma once

#include "app/decks/backups.hpp"
#include "app/decks/exporter.hpp"

namespace twenty {

class StorageAlerts {
public:
    StorageAlerts(Host& host, const DeckStore& store, const OpenDeck& open, Exporter& exporter,
                  Backups& backups, Notices& notices)
        : host_(host), store_(store), open_(open), exporter_(exporter), backups_(backups),
          notices_(notices) {}

    /// Finds out whether the browser will keep the decks, without asking it to.
    void start();

    /// Whether the browser has promised not to clear the decks by itself.
    bool storageIsKept() const { return kept_; }

    bool storageIsFull() const { return told_ == Trouble::Full; }

    void onStoreChanged();
    void onDeckEvent(const DeckSync& deck, DeckSync::Event event);
    void onLoadFailed(const LoadFailure& failure);

    /// The player's first edit asks the browser to keep the decks.
    void onEdited();

private:
    void saveUnstored();

    Host& host_;
    const DeckStore& store_;
    const OpenDeck& open_;
    Exporter& exporter_;
    Backups& backups_;
    Notices& notices_;
    Trouble told_ = Trouble::None;
    int edits_ = 0;
    bool toldOfDeletion_ = false;
    bool kept_ = false;
};

} // namespace twenty
