// How a player replies, given the chance of yes for their thing. A hasty judge nearly always says
// yes or no. A careful one says "probably" or "sometimes" where it is unclear, so means more by a
// plain yes or no.
#pragma once

#include <array>

#include "game/user_interface.hpp"

namespace twenty::smart {

/// The chance that a judge says "don't know".
inline constexpr float judgeShrugs = 0.05F;

struct ReplyChances {
    std::array<float, 5> ofGrade{}; ///< From no to yes. They add up to 1.
    float entropy = 0;
};

/// Those of a careful judge who doesn't say "don't know". Each needs a chance from 0 to 1.
const ReplyChances& carefulReplies(float yes);

/// The chance of `reply` from each kind of judge.
float chanceIfCareful(Reply reply, float yes);
float chanceIfHasty(Reply reply, float yes);

/// The same from a careful judge, where `yes` is only an estimate for a thing that has no grades:
/// the answer may well be plain to the player.
float chanceIfCarefulOfUngraded(Reply reply, float yes);

/// Whether it is "probably", "sometimes" or "probably not".
bool isHedged(Reply reply);

} // namespace twenty::smart
