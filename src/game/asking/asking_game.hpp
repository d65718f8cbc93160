// The other half of Twenty Questions: the game thinks of a thing, and the player asks.
#pragma once

#include <memory>
#include <string_view>

#include "game/asking/asking_round.hpp"
#include "game/game.hpp"

namespace twenty {

/// The seed of `play` chooses the thing. The game learns nothing: its result lists the answers that
/// it gave as `differences`, so that a front end can let the player dispute them. `play` throws
/// std::invalid_argument unless `canPlay(deck)`.
class AskingGame : public Game {
public:
    /// Both must outlive the game.
    AskingGame(UserInterface& ui, Deck& deck);
    ~AskingGame() override;

    /// Whether the deck has answers to most of at least four questions for at least five things.
    static bool canPlay(const Deck& deck) { return KnownThings::areEnoughIn(deck); }

    std::string_view greeting() const override { return "I'm thinking of something. Ask me!"; }

    /// Its things, and its ideas for questions, then keep to the scope.
    void confineTo(const Scope& scope) override;

    /// In each later round it thinks of this, if the deck has it, and not of the seed's thing.
    void thinkOf(std::string thing) { chosen_ = std::move(thing); }

    /// Lets it answer from the starter deck's descriptions too, if the deck grew from that one.
    void describeWith(std::shared_ptr<const Descriptions> descriptions);

    /// For choosing a seed. Needs `canPlay(deck)`, and lasts until the deck changes.
    const KnownThings& known() const;

    /// The round that was last played or abandoned. Needs a call of `play`. Once the deck has
    /// changed, only its turns may be read.
    const AskingRound& round() const;

private:
    struct Memory;

    virtual TextId choose(const KnownThings& known, std::uint32_t seed) const {
        return known.thingFor(seed);
    }

    GameResult converse(UserInterface& ui, std::uint32_t seed) override;

    Memory& memory() const;

    std::shared_ptr<const Descriptions> descriptions_;
    mutable std::unique_ptr<Memory> memory_;
    Scope scope_;
    std::string chosen_;
};

/// Today's thing: the same game, whose seed is a date in days since 1970.
class DailyGame : public AskingGame {
public:
    using AskingGame::AskingGame;

    std::string_view greeting() const override { return "Can you find today's thing?"; }

private:
    TextId choose(const KnownThings& known, std::uint32_t seed) const override {
        return known.thingOfDay(seed);
    }
};

/// A finished round's turns as emoji, ten to a line. They tell neither its questions nor their
/// answers.
std::string marksOf(const AskingRound& round);

/// Those marks between the date and the outcome, for the player to pass on.
std::string resultToShare(const AskingRound& round, std::uint32_t day, std::size_t streak);

} // namespace twenty
