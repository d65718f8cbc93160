// Backup files: the records of several decks, one after another. docs/storage.md specifies them.
#pragma once

#include <map>
#include <string>

#include "app/decks/import_report.hpp"
#include "app/decks/open_deck.hpp"

namespace twenty {

/// Each deck's records in order of key, by the deck's id.
using RecordsByDeck = std::map<std::string, Records>;

/// True also of one that an editor has saved again, in another encoding.
bool isBackup(std::string_view bytes);

/// As many decks as can be read of a backup. Throws NewerVersion.
RecordsByDeck recordsInBackup(std::string bytes);

class Backups {
public:
    Backups(Host& host, DeckStore& store, OpenDeck& open, Notices& notices)
        : host_(host), store_(store), open_(open), notices_(notices) {}

    /// Saves every deck in one file.
    void saveAll();

    /// Saves the records of a damaged or newer deck as they are.
    void saveRecords(const std::string& id);

    /// Adds the decks that aren't here already, and returns the report on the file called `name`.
    /// Needs `isBackup(bytes)`. Throws FormatError, or its kind NewerVersion.
    FileResult restore(const std::string& name, std::string bytes);

private:
    void save(const std::string& fileName, const RecordsByDeck& decks);
    bool restoreDeck(Assembled stored);

    Host& host_;
    DeckStore& store_;
    OpenDeck& open_;
    Notices& notices_;
};

} // namespace twenty
