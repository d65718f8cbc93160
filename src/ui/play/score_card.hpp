// What the game remembers of the player: the score, the streak and the things that they taught it.
#pragma once

#include <string>
#include <vector>

#include "app/play/scorebook.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

struct ScoreCard {
    Score score = {};
    std::size_t streak = 0;
    std::vector<std::string> taught = {};

    /// About the height that it needs.
    float height() const;

    void draw(Ui& ui, Rect area) const;
};

/// "You 2 · Computer 1".
std::string scoreInWords(Score score);

} // namespace twenty
