// Smart mode: weighs every thing against all the replies, so one wrong reply doesn't lose the game.
//
// Keep one SmartGame for a deck. It notices changes to the deck, and when a game is abandoned and
// played again with the same replies, it doesn't redo their arithmetic.
#pragma once

#include <memory>
#include <string_view>

#include "game/game_result.hpp"
#include "game/user_interface.hpp"
#include "knowledge/deck.hpp"

namespace twenty {

class SmartGame {
public:
    /// Both must outlive the game. Throws std::invalid_argument unless `canPlay(deck)`.
    SmartGame(UserInterface& ui, Deck& deck);
    ~SmartGame();

    /// False for a deck of names, and past 500,000 nodes or 5,000,000 facts, where each question
    /// on the way to each answer counts as a fact. It walks the tree once.
    static bool canPlay(const Deck& deck);

    /// One whole game, which it learns from whether it wins or loses. The same deck, seed and
    /// replies give the same game. Seed 0 plays its best; others vary the opening questions.
    void play(std::uint32_t seed = 0);

    int totalGames() const { return totalGames_; }
    int gamesWon() const { return gamesWon_; }

    /// Needs a finished game.
    const GameResult& lastGame() const { return lastGame_; }

private:
    struct Memory;

    UserInterface* ui_;
    Deck* deck_;
    std::unique_ptr<Memory> memory_;
    int totalGames_ = 0;
    int gamesWon_ = 0;
    GameResult lastGame_;
};

/// The edit after which Smart mode firmly believes that the answer to `question` for `thing` is
/// `yes`, whatever earlier players and the tree's paths say.
Edit correction(const Deck& deck, std::string_view thing, std::string_view question, bool yes);

} // namespace twenty
