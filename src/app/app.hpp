// Makes the page's parts and wires them together. Hand each screen only the parts that it uses.
//
// No part blocks or throws. Work that needs storage finishes later, and what goes wrong becomes a
// Notice, so a screen simply reads the parts afresh for each frame.
#pragma once

#include "app/decks/edition_updater.hpp"
#include "app/decks/list_deck.hpp"
#include "app/decks/pending_merge.hpp"
#include "app/decks/startup.hpp"
#include "app/decks/uploads.hpp"
#include "app/long_reading.hpp"
#include "app/play/daily_thing.hpp"
#include "app/play/read_aloud.hpp"
#include "app/storage/storage_alerts.hpp"

namespace twenty {

struct App {
    /// `platform` must outlive the app, and call nothing back once the app is gone.
    explicit App(Host& platform) : host(platform) {}
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Begins to read storage. A deck is open some time later.
    void start() {
        playStore.refresh();
        inbox.refresh();
        startVisit(host, store, openDeck, rounds, daily, asking, links, decks);
        alerts.start();
        aloud.recall();
    }

    /// Files that the player has chosen or dropped join a merge that is under way.
    void takeFiles(const std::vector<ChosenFile>& files) {
        if (merger.isUnderWay())
            merger.addFiles(files);
        else
            uploads.add(files);
    }

    Host& host;
    Notices notices;
    Rounds rounds{host};
    PlayStore playStore{host};
    ReadAloud aloud{host};
    Scorebook scorebook{playStore};
    DailyThing daily{host, playStore, notices};
    AskingSetup asking{host, playStore};
    DeckStore store{host,
                    {.changed =
                         [this] {
                             alerts.onStoreChanged();
                             inbox.tidy();
                         },
                     .deckEvent =
                         [this](DeckSync& deck, DeckSync::Event event) {
                             openDeck.onDeckEvent(deck, event);
                             alerts.onDeckEvent(deck, event);
                         },
                     .loadFailed = [this](const auto& failure) { alerts.onLoadFailed(failure); },
                     .read = std::bind_front(readWithNotice, std::ref(host), std::ref(notices)),
                     .otherTabWrote =
                         [this] {
                             playStore.refresh();
                             inbox.refresh();
                         }}};
    EditionUpdater editions{host, store, rounds, notices};
    OpenDeck openDeck{host,
                      notices,
                      {.opened = [this] { rounds.goTo(openDeck.id()); },
                       .chosen = [this] { importer.abandonWaitingFiles(); },
                       .edited = [this] { alerts.onEdited(); },
                       .prepare = [this](const DeckHandle& deck,
                                         const OnDeck& ready) { editions.update(deck, ready); }}};
    Backups backups{host, store, playStore, scorebook, openDeck, notices};
    Inbox inbox{host, store, openDeck, notices, [this] { merger.followInbox(); }};
    Importer importer{host, store, openDeck, backups, inbox, notices};
    Uploads uploads{host, importer, notices};
    PendingMerge merger{host, store, openDeck, inbox, notices};
    Exporter exporter{host, store, notices};
    Links links{host, store, openDeck, importer, notices};
    DeckList decks{host, store, openDeck, importer, notices};
    ListDeck listDeck{host, decks, notices};
    StorageAlerts alerts{host, store, openDeck, exporter, backups, notices};
};

} // namespace twenty
