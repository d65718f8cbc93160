// A backup file: the records of several decks, one after another. docs/storage.md specifies it.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "app/host.hpp"

namespace twenty {

/// Each deck's records in order of key, by the deck's id.
using RecordsByDeck = std::map<std::string, Records>;

RecordsByDeck groupByDeck(Records records);

bool isBackup(std::string_view bytes);
std::string writeBackup(const RecordsByDeck& decks);

struct Backup {
    RecordsByDeck decks;
    bool whole = true; ///< If not, `decks` has the records that came before the damage.
};

/// Throws NewerVersion.
Backup readBackup(std::string_view bytes);

} // namespace twenty
