// Keeps the score in step with undo and redo: a game counts for as long as its lesson stands.
#pragma once

#include <optional>
#include <vector>

#include "app/decks/history.hpp"
#include "app/play/scorebook.hpp"

namespace twenty {

class Awards {
public:
    /// `scorebook` must outlive this.
    explicit Awards(Scorebook& scorebook) : scorebook_(scorebook) {}

    /// Counts a game that has just ended, with the edit that it made, if any.
    void give(const ScoredGame& game, std::optional<EditId> lesson) {
        count(awards_.emplace_back(Award{game, lesson}), true);
    }

    /// Needs a game that was given.
    void takeBackLast() { count(awards_.back(), false); }

    /// Call it after each step through `history`. Games that it has forgotten stay as they are.
    void follow(const History& history) {
        for (Award& award : awards_)
            if (award.lesson && history.holds(*award.lesson))
                count(award, history.stands(*award.lesson));
    }

private:
    struct Award {
        ScoredGame game;
        std::optional<EditId> lesson;
        bool counts = false;
    };

    void count(Award& award, bool counts) {
        if (award.counts != counts)
            counts ? scorebook_.add(award.game) : scorebook_.remove(award.game);
        award.counts = counts;
    }

    Scorebook& scorebook_;
    std::vector<Award> awards_;
};

} // namespace twenty
