// Finds places in one deck's tree for things that were taught in others'.
#pragma once

#include <span>

#include "editing/draft.hpp"
#include "editing/merging/changes.hpp"

namespace twenty {

/// Which of a teacher's replies become facts, where the deck has none.
enum class Keep : std::uint8_t {
    Unasked, ///< Those to their own questions that the thing's new way doesn't ask.
    All,     ///< All, as firmly as an author's grades.
};

/// Hangs each wanted lesson's thing where its teacher's replies lead, and where the replies of
/// those before it still do. A new thing that already stands somewhere is not hung again.
void placeLessons(Draft& draft, std::span<const Changes::Lesson> lessons, Keep keep);

} // namespace twenty
