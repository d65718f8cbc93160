// A finished round: what it taught the open deck, and what the player has put right since.
#pragma once

#include <map>

#include "app/decks/open_deck.hpp"
#include "game/game_result.hpp"

namespace twenty {

class Ending {
public:
    /// Applies the result's edit. `open` must outlive this, and keep its deck.
    Ending(OpenDeck& open, GameResult result);

    const GameResult& result() const { return result_; }

    /// The edit that the game made, if it changed anything.
    std::optional<EditId> lesson() const { return lesson_; }

    /// False once the Tree tab has taken back what it says that it learned.
    bool stands() const;

    /// Once the player has made other edits on top, the lesson is for the Tree tab to undo.
    bool canTakeBack() const { return edits_.empty() || ownsLastEdit(); }

    /// Undoes the corrections and the lesson. False if another edit lies between.
    bool takeBack();

    /// Settles one of the result's differences.
    void correct(std::size_t difference, bool yes);

    /// How `correct` settled it, if it has.
    std::optional<bool> corrected(std::size_t difference) const;

private:
    bool ownsLastEdit() const;

    OpenDeck& open_;
    GameResult result_;
    std::optional<EditId> lesson_;
    std::vector<EditId> edits_; ///< The lesson, then the corrections.
    std::map<std::size_t, bool> corrections_;
};

} // namespace twenty
