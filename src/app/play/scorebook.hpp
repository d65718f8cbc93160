// Who won each game, and what the player taught in it. Each round has a record of its own, so it
// counts once, however many tabs play it.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "app/decks/history.hpp"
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

/// What a deck's games are filed under. A shipped, linked or restored deck has one name in every
/// browser.
inline std::string scoreName(const std::string& id, const Head& head) {
    return head.origin.empty() ? id : head.origin;
}

class Scorebook {
public:
    /// `store` must outlive it.
    explicit Scorebook(PlayStore& store) : store_(store) {}

    /// Counts the round of that name, which is over, for as long as its `lesson` stands.
    void finish(const std::string& round, const ScoredGame& game, std::optional<EditId> lesson);

    /// Counts a round that is not over as `game`, or as nothing. What another visit has made of it
    /// stands.
    void update(const std::string& round, const std::optional<ScoredGame>& game);

    /// Call it after each step through `history`. Games that it has forgotten stay as they are.
    void follow(const History& history);

    Score score(std::string_view deck) const;

    /// The things taught under that name that `deck` still holds, newest first and each once.
    std::vector<std::string> taught(std::string_view name, const Deck& deck) const;

    /// What `deck` now calls each of those, by what it was taught as.
    std::map<std::string, std::string> namesNow(std::string_view name, const Deck& deck) const;

private:
    // The screens ask in every pass, and the records grow with each game ever played.
    struct Reading {
        std::string deck;
        std::uint64_t revision = 0;
        std::vector<ScoredGame> games = {};
    };

    struct Award {
        ScoredGame game;
        EditId lesson;
        bool counts = true;
    };

    void put(const std::string& round, const std::optional<ScoredGame>& game);
    const std::vector<ScoredGame>& gamesOn(std::string_view deck) const;

    PlayStore& store_;
    std::set<std::string> own_;           ///< The rounds that this visit has counted,
    std::map<std::string, Award> awards_; ///< and those of them that have a lesson.
    mutable Reading lastReading_;
};

/// `record` with each of its games as `change` leaves it, and without those for which that returns
/// false. One that holds no games, going by its key, stays as it is.
PlayRecord withGames(std::string_view key, PlayRecord record,
                     const std::function<bool(ScoredGame&)>& change);

} // namespace twenty
