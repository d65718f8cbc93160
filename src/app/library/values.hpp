// The plain values that the library hands to screens.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "knowledge/deck.hpp"

namespace twenty {

/// Something that the player should be told, until they dismiss it or it no longer holds.
struct Notice {
    enum class Kind : std::uint8_t { Info, Warning, Error };

    std::uint64_t id = 0;
    Kind kind = Kind::Info;
    std::string text;
    std::string actionName = {}; ///< A button to offer with it, if not empty.
    std::function<void()> action = {};
};

enum class SaveState : std::uint8_t {
    Saved,     ///< Every change has been committed.
    Saving,    ///< A transaction is under way.
    NotSaving, ///< Storage is full, blocked or gone. The library keeps trying.
};

/// An uploaded bare file waits on this: is the answer to `question` yes for `thing`?
struct OrderQuestion {
    std::string fileName;
    std::string question;
    std::string thing;
};

/// A deck that comes with the site.
enum class Shipped : std::uint8_t { Anything, Classic, Knowledge, NQuestions, Animals, Names };

/// One line of the list of decks.
struct DeckSummary {
    enum class Condition : std::uint8_t { Sound, Damaged, Newer };

    std::string id; ///< Empty for a shipped deck that the player has no copy of yet.
    std::string title;
    std::optional<Shipped> shipped = {};
    bool holdsNames = false;
    Format format = Format::Qa; ///< The one that it came in.
    std::uint64_t size = 0;     ///< Nodes, or names.
    std::uint64_t changed = 0;  ///< Milliseconds since 1970.
    bool edited = false;        ///< Whether it has changed since it was added.
    Condition condition = Condition::Sound;
};

/// A deck that was just deleted or reset, and can still be brought back.
struct Removal {
    std::string id;
    std::string title;
    bool wasReset = false;
};

/// What came of asking for a link to a deck.
struct ShareLink {
    std::string deckId;
    std::string address; ///< Empty if the deck is too large for a link.
    bool copied = false; ///< Whether it is on the clipboard.
};

} // namespace twenty
