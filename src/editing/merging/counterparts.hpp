// Pairs the things and questions of a copy with those of the deck that it was made from.
#pragma once

#include <optional>
#include <vector>

#include "knowledge/deck.hpp"

namespace twenty {

/// For each id of the copy's facts, the id in the origin's: that of the same text, or of the text
/// whose facts it has taken over by being reworded.
struct Counterparts {
    Counterparts(const Facts& origin, const Facts& copy);

    std::vector<std::optional<TextId>> things;
    std::vector<std::optional<TextId>> questions;

    /// By the origin's ids: whether the copy no longer knows anything under it, by any text.
    std::vector<bool> isThingGone;
    std::vector<bool> isQuestionGone;
};

} // namespace twenty
