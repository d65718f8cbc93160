// Who won each game, and what the player taught in it. Each visit writes a record of its own, so
// tabs never write over one another.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/play/play_store.hpp"
#include "app/storage/records.hpp"

namespace twenty {

struct Score {
    int computer = 0;
    int player = 0;
};

struct ScoredGame {
    std::string deck; ///< As `scoreName` gives it.
    bool playerWon = false;
    std::string taught = {}; ///< The thing that it added to the deck, if any.

    bool operator==(const ScoredGame&) const = default;
};

/// What a deck's games are filed under. A shipped or linked deck has one name in every browser.
inline std::string scoreName(const std::string& id, const Head& head) {
    return head.origin.empty() ? id : head.origin;
}

class Scorebook {
public:
    /// Both must outlive it.
    Scorebook(Host& host, PlayStore& store) : host_(host), store_(store) {}

    void add(const ScoredGame& game);

    /// Takes back a game that this visit added.
    void remove(const ScoredGame& game);

    Score score(std::string_view deck) const;

    /// The things taught under that name that `deck` still holds, newest first and each once.
    std::vector<std::string> taught(std::string_view name, const Deck& deck) const;

private:
    // The screens ask in every pass, and the records grow with each game ever played.
    struct Reading {
        std::string deck;
        std::uint64_t revision = 0;
        std::vector<ScoredGame> games = {};
    };

    void store();
    const std::vector<ScoredGame>& gamesOn(std::string_view deck) const;

    Host& host_;
    PlayStore& store_;
    std::string key_; ///< Of this visit's record, once it has one.
    std::uint64_t changes_ = 0;
    std::vector<ScoredGame> games_;
    mutable Reading lastReading_;
};

/// `record` with each of its games as `change` leaves it, and without those for which that returns
/// false. One that holds no games, going by its key, stays as it is.
PlayRecord withGames(std::string_view key, PlayRecord record,
                     const std::function<bool(ScoredGame&)>& change);

} // namespace twenty
