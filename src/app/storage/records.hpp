// How a deck lies in storage: a head, a snapshot and a journal. docs/storage.md specifies it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/host.hpp"
#include "knowledge/deck.hpp"
#include "knowledge/deck_kind.hpp"

namespace twenty {

/// Whether a deck's records can be read. Those of a damaged or newer deck are never written again.
enum class Condition : std::uint8_t { Sound, Damaged, Newer };

/// The last edit, by its own count, that one tab stored.
struct Receipt {
    std::string writer;
    std::uint64_t serial = 0;
};

/// The small record that lists a deck, and that every write to it must find unchanged.
struct Head {
    std::string title = {};
    std::string origin = {};  ///< The shipped deck or link that it is a copy of, if any.
    std::string lineage = {}; ///< Revisions can be compared only within one lineage.
    const DeckKind* kind = &deckOfThings;
    Format format = Format::Qa;
    std::uint64_t size = 0;
    std::uint64_t changed = 0;
    std::uint64_t base = 0;     ///< The revision of the snapshot.
    std::uint64_t revision = 0; ///< The number of the last edit.
    std::vector<Receipt> receipts = {};

    /// Takes the title, kind and size of `deck`.
    void describe(const Deck& deck);
};

std::string writeHead(const Head& head);

/// Throws FormatError, or its kind NewerVersion.
Head readHead(std::string_view text);

inline constexpr std::string_view headPrefix = "head/";
inline constexpr std::string_view binPrefix = "bin/";
inline constexpr std::string_view damagedPrefix = "damaged/";
inline constexpr std::string_view deckPrefix = "deck/";

std::string headKey(const std::string& id);
std::string binKey(const std::string& id);
std::string damagedKey(const std::string& id);
std::string snapshotKey(const std::string& id);
std::string foldKey(const std::string& id);
std::string editKey(const std::string& id, std::uint64_t revision);

/// Where the `?deck=` address is kept that decks of this origin came from.
std::string addressKey(const std::string& origin);

KeyRange onlyKey(const std::string& key);
KeyRange keysUnder(std::string_view prefix);
KeyRange editsAfter(const std::string& id, std::uint64_t revision);

/// The head, the journal and the snapshot.
std::vector<KeyRange> wholeDeck(const std::string& id);

/// The id of the deck that a key belongs to.
std::string idInKey(std::string_view key);

/// The value under `key`, or null.
std::string* findValue(Records& records, const std::string& key);

/// A snapshot that holds all of `deck`, then its head. None if the deck is too large for a file.
Records recordsFor(const std::string& id, Head head, const Deck& deck);

/// Applies `edit` unless the deck is full, and returns its undoing.
Edit applyIfRoom(Deck& deck, const Edit& edit);

struct Assembled {
    std::optional<Deck> deck = {}; ///< As much as could be read, even if it is not sound.
    Head head = {};
    std::string headText = {};
    Condition condition = Condition::Sound;
    std::string cause = {}; ///< The first thing found wrong.

    bool sound() const { return condition == Condition::Sound; }
};

/// Reads a deck out of its records, which come in order of key.
Assembled assemble(const std::string& id, Records records);

/// A whole number in decimal digits, and nothing else.
std::optional<std::uint64_t> wholeNumber(std::string_view text);

/// Takes from `text` all before the first `separator`, and drops the separator.
std::string_view takeUntil(std::string_view& text, char separator);

} // namespace twenty
