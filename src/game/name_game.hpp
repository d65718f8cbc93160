// Rumpelstiltskin: guesses a name by walking a search tree, and inserts the ones it lacks.
#pragma once

#include <string_view>

#include "game/game.hpp"

namespace twenty {

class NameGame : public Game {
public:
    /// For a front end to show before the first game.
    static constexpr std::string_view invitation = "Think of a name, and I will guess it.";

    /// Both must outlive the game. Throws std::invalid_argument unless `deck` holds names.
    NameGame(UserInterface& ui, Deck& deck);

    /// True for a deck of names.
    static bool canPlay(const Deck& deck) { return deck.holdsNames(); }

    std::string_view greeting() const override { return invitation; }

private:
    GameResult converse(UserInterface& ui, std::uint32_t seed) override;

    std::vector<std::uint32_t> branchSizes_; // Kept, so that a replay costs only its path.
    std::uint64_t sizesRevision_ = 0;
};

/// Whether the tree is so much higher than it need be that rebalancing is worth offering.
bool isLopsided(const NameTree& names);

/// The edit that makes the tree as low as it can be.
Edit rebalancing(const NameTree& names);

} // namespace twenty
