// What every game has in common. A front end gets one from makeGame, in game/modes.hpp.
#pragma once

#include <cstdint>
#include <string_view>

#include "game/game_result.hpp"
#include "game/user_interface.hpp"
#include "knowledge/deck.hpp"

namespace twenty {

class Game {
public:
    virtual ~Game() = default;

    /// One whole game, which applies what it learns to the deck. It does not ask to play again.
    /// The same deck, seed and replies give the same game. Throws std::length_error if the deck has
    /// no room for the lesson, and whatever the UserInterface throws; nothing has changed then.
    void play(std::uint32_t seed = 0);

    /// The same game up to its ending, which it returns. It neither changes the deck nor counts.
    GameResult rehearse(std::uint32_t seed) { return converse(*ui_, seed); }

    /// For a front end to show before the first prompt. By default, that of the deck's wording.
    virtual std::string_view greeting() const;

    /// In each later round the thing is known to be in `scope`, if this game can make use of that.
    /// An empty one admits everything again.
    virtual void confineTo(const Scope& /*scope*/) {}

    /// Games finished by this object, and those of them that the computer won.
    int totalGames() const { return totalGames_; }
    int gamesWon() const { return gamesWon_; }

    /// Needs a finished game.
    const GameResult& lastGame() const { return lastGame_; }

    const Deck& deck() const { return *deck_; }

protected:
    /// Both must outlive the game.
    Game(UserInterface& ui, Deck& deck) : ui_(&ui), deck_(&deck) {}

    /// Takes the place of the deck's contents, and leaves the score alone.
    void replaceDeck(Deck deck);

private:
    /// Asks all that one game asks, and returns its ending and its edit. It must not change the
    /// deck or catch what `ui` throws, so that it can be abandoned at any prompt.
    virtual GameResult converse(UserInterface& ui, std::uint32_t seed) = 0;

    UserInterface* ui_;
    Deck* deck_;
    int totalGames_ = 0;
    int gamesWon_ = 0;
    GameResult lastGame_;
};

} // namespace twenty
