// Smart mode: weighs every thing against all the replies, so one wrong reply doesn't lose the game.
//
// Keep one SmartGame for a deck. It notices changes to the deck, and when a game is abandoned and
// played again with the same replies, it doesn't redo their arithmetic.
#pragma once

#include <memory>
#include <string_view>
#include <utility>

#include "game/game.hpp"
#include "game/wording.hpp"

namespace twenty {

/// It learns whether it wins or loses. `play` with seed 0 plays its best; other seeds vary the
/// opening questions.
class SmartGame : public Game {
public:
    /// `ui`, `deck` and the texts of `wording` must outlive the game. Throws std::invalid_argument
    /// unless `canPlay(deck)`.
    SmartGame(UserInterface& ui, Deck& deck, const Wording& wording = wordingOf(Style::Classic));
    ~SmartGame() override;

    /// False for a deck of names, and past 500,000 nodes or 5,000,000 facts, where each question
    /// on the way to each answer counts as a fact and a plain no does not. It walks the tree once.
    static bool canPlay(const Deck& deck);

    /// What the scope settles is not asked.
    void confineTo(const Scope& scope) override { scope_ = scope; }

private:
    struct Memory;

    GameResult converse(UserInterface& ui, std::uint32_t seed) override;

    Wording wording_;
    Scope scope_;
    std::unique_ptr<Memory> memory_;
};

/// The least that a correction leaves on its side: enough to outweigh a thing's paths and its
/// neighbours, and a few later slips.
inline constexpr std::int32_t votesOfCorrection = 12 * wholeVote;

/// The edit after which Smart mode firmly believes that the answer to `question` for `thing` is
/// `yes`, whatever earlier players and the tree's paths say.
Edit correction(const Deck& deck, std::string_view thing, std::string_view question, bool yes);

} // namespace twenty
