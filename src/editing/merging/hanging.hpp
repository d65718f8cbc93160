// Hangs in one deck's tree the things that were taught in others'.
#pragma once

#include <span>

#include "editing/draft.hpp"
#include "editing/merging/changes.hpp"

namespace twenty {

/// How a teacher's replies become facts, where the deck has none.
enum class Keep : std::uint8_t {
    Unasked, ///< As one reply each, those that the thing's new way doesn't ask.
    All,     ///< All, as firmly as an author's grades.
};

/// A question about a thing, for want of whose answer some thing is asked for by name.
struct MissingAnswer {
    std::string thing;
    std::string question;

    auto operator<=>(const MissingAnswer&) const = default;
};

/// Hangs each wanted lesson's thing as far down as the known answers lead, and returns those that
/// were lacking. A new thing that already stands somewhere is not hung again.
std::vector<MissingAnswer> hangLessons(Draft& draft, const Changes& changes, Keep keep);

} // namespace twenty
