// Finds a place in one deck's tree for a thing that was taught in another's.
#pragma once

#include <optional>

#include "game/merging/changes.hpp"

namespace twenty {

/// The step that hangs the lesson's thing where its teacher's replies lead. Questions that the
/// teacher was never asked go as for the rival. Nothing if the replies already lead to the thing.
std::optional<Graft> placeLesson(const Deck& deck, const Changes::Lesson& taught);

} // namespace twenty
