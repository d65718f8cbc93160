// Backup files: the records of several decks and of play, one after another. docs/storage.md
// specifies them.
#pragma once

#include <map>
#include <string>

#include "app/decks/import_report.hpp"
#include "app/decks/open_deck.hpp"
#include "app/play/scorebook.hpp"

namespace twenty {

/// Each deck's records in order of key, by the deck's id.
using RecordsByDeck = std::map<std::string, Records>;

/// True also of one that an editor has saved again, in another encoding.
bool isBackup(std::string_view bytes);

/// As many decks as can be read of a backup. Throws NewerVersion.
RecordsByDeck recordsInBackup(std::string bytes);

class Backups {
public:
    Backups(Host& host, DeckStore& store, PlayStore& play, const Scorebook& scorebook,
            OpenDeck& open, Notices& notices)
        : host_(host), store_(store), play_(play), scorebook_(scorebook), open_(open),
          notices_(notices) {}

    /// Saves every deck in one file, with the scores and the days played.
    void saveAll();

    /// Saves the records of a damaged or newer deck as they are.
    void saveRecords(const std::string& id);

    /// Adds the decks and games that aren't here already, and returns the report on the file called
    /// `name`. Needs `isBackup(bytes)`. Throws FormatError, or its kind NewerVersion.
    FileResult restore(const std::string& name, std::string bytes);

private:
    /// The `Scorebook::namesNow` of each deck in a backup.
    using TaughtByDeck = std::map<std::string, std::map<std::string, std::string>>;

    void save(const std::string& fileName, const RecordsByDeck& decks, const Records& play = {});
    Records playRecords(const TaughtByDeck& taught) const;
    bool restoreDeck(const std::string& id, Assembled stored);
    void mergeInto(const std::string& id, Deck restored);
    bool restorePlay(const Records& play);

    Host& host_;
    DeckStore& store_;
    PlayStore& play_;
    const Scorebook& scorebook_;
    OpenDeck& open_;
    Notices& notices_;
};

} // namespace twenty
