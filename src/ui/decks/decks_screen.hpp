// The Decks tab: the player's decks, the games they have yet to try, deleted decks and backups.
#pragma once

#include <span>
#include <utility>

#include "app/storage/storage_alerts.hpp"
#include "ui/decks/deck_card.hpp"
#include "ui/decks/deck_dialogs.hpp"
#include "ui/decks/list_dialog.hpp"
#include "ui/decks/merge_dialog.hpp"

namespace twenty {

class DecksScreen {
public:
    /// All must outlive the screen. `host` is asked only for the time.
    DecksScreen(Host& host, const OpenDeck& open, DeckList& decks, Importer& importer,
                Exporter& exporter, Backups& backups, const StorageAlerts& alerts,
                PendingMerge& merger, ListDeck& listDeck, Inbox& inbox)
        : host_(host), open_(open), decks_(decks), backups_(backups), alerts_(alerts),
          inbox_(inbox), dialogs_(open, decks, importer, exporter, listDeck),
          merge_(merger, open, decks), list_(listDeck) {}

    void draw(Ui& ui, Rect area);

    /// Puts the open deck's merge in front of all else on the tab.
    void showMerge();

    /// True once, after the player has chosen the deck that is open already.
    bool takeWishToPlay() { return std::exchange(wantsToPlay_, false); }

private:
    // Each draws from the top of `page`, and cuts off what it used.
    void drawHeading(Ui& ui, Rect& page);
    void drawCards(Ui& ui, std::span<const DeckSummary> decks, Rect& page);
    void drawRecentlyDeleted(Ui& ui, Rect& page);
    void drawBackups(Ui& ui, Rect& page);

    /// Cuts its bar off the bottom of `area`.
    void drawRemoval(Ui& ui, const Removal& removal, Rect& area);

    void perform(DeckAction action, const DeckSummary& deck);

    Host& host_;
    const OpenDeck& open_;
    DeckList& decks_;
    Backups& backups_;
    const StorageAlerts& alerts_;
    Inbox& inbox_;
    DeckDialogs dialogs_;
    MergeDialog merge_;
    ListDialog list_;
    bool wantsToPlay_ = false;
};

} // namespace twenty
