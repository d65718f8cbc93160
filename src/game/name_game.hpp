// Rumpelstiltskin: guesses a name by walking a search tree, and inserts the ones it lacks.
#pragma once

#include <string_view>

#include "game/game_result.hpp"
#include "game/user_interface.hpp"
#include "knowledge/deck.hpp"

namespace twenty {

class NameGame {
public:
    /// For a front end to show before the first game.
    static constexpr std::string_view invitation = "Think of a name, and I will guess it.";

    /// Both must outlive the game. Throws std::invalid_argument unless `deck` holds names.
    NameGame(UserInterface& ui, Deck& deck);

    /// One whole game. It does not ask to play again. Throws std::length_error if the deck has no
    /// room for the name.
    void play();

    int totalGames() const { return totalGames_; }
    int gamesWon() const { return gamesWon_; }

    /// Needs a finished game.
    const GameResult& lastGame() const { return lastGame_; }

private:
    UserInterface* ui_;
    Deck* deck_;
    int totalGames_ = 0;
    int gamesWon_ = 0;
    GameResult lastGame_;
    std::vector<std::uint32_t> branchSizes_; // Kept, so that a replay costs only its path.
    std::uint64_t sizesRevision_ = 0;
};

/// Whether the tree is so much higher than it need be that rebalancing is worth offering.
bool isLopsided(const NameTree& names);

/// The edit that makes the tree as low as it can be.
Edit rebalancing(const NameTree& names);

} // namespace twenty
