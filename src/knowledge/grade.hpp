// The five answers that a deck's author can give, and the votes that stand for them.
#pragma once

#include <cstdint>
#include <optional>

#include "knowledge/facts.hpp"

namespace twenty {

enum class Grade : std::uint8_t { No, ProbablyNot, Sometimes, Probably, Yes };

constexpr Votes votesFor(Grade grade) {
    const auto yes = static_cast<std::int32_t>(grade);
    return {playersInGrade * yes, playersInGrade * (wholeVote - yes)};
}

static_assert(votesFor(Grade::No) == plainNo);

/// The grade nearest to the share of `votes` that say yes. Nothing if there are none.
constexpr std::optional<Grade> gradeOf(Votes votes) {
    const std::int64_t all = std::int64_t{votes.yes} + votes.no;
    if (all == 0)
        return std::nullopt;
    return static_cast<Grade>((std::int64_t{votes.yes} * 2 * wholeVote + all) / (2 * all));
}

} // namespace twenty
