// The open deck's game in each mode. They are kept, so that a replay reuses their work.
#pragma once

#include <map>
#include <memory>

#include "game/modes.hpp"

namespace twenty {

class ModeGames {
public:
    /// `ui` must outlive this.
    explicit ModeGames(UserInterface& ui) : ui_(ui) {}

    /// Call it before a deck that any game plays is replaced by another.
    void clear() { entries_.clear(); }

    /// Quick enough to ask in every pass.
    bool canPlay(Mode mode, const Deck& deck) const {
        Entry& entry = entries_[mode];
        if (entry.revision != deck.revision())
            entry.canPlay = twenty::canPlay(mode, deck);
        entry.revision = deck.revision();
        return entry.canPlay;
    }

    /// Needs `canPlay`.
    Game& prepare(Mode mode, Deck& deck) {
        std::unique_ptr<Game>& game = entries_[mode].game;
        if (!game)
            game = makeGame(mode, ui_, deck);
        return *game;
    }

    /// Needs `prepare`.
    const Game& of(Mode mode) const { return *entries_.at(mode).game; }

private:
    struct Entry {
        std::unique_ptr<Game> game;
        std::uint64_t revision = 0; ///< Of the deck that `canPlay` speaks of.
        bool canPlay = false;
    };

    UserInterface& ui_;
    mutable std::map<Mode, Entry> entries_;
};

} // namespace twenty
