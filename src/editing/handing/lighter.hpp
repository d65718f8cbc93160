// A deck made lighter, for a link that has to fit a QR code.
#pragma once

#include <array>
#include <cstdint>

#include "knowledge/deck.hpp"

namespace twenty {

enum class Load : std::uint8_t {
    SinceMerge, ///< Its past begins after the last merge.
    NoPast,     ///< It has none, and counts no games.
    Rounded,    ///< Nor has any answer more votes than an author's grade.
};

/// Heaviest first.
inline constexpr std::array allLoads = {Load::SinceMerge, Load::NoPast, Load::Rounded};

/// The same things and questions, with every answer leaning the same way. No count is raised, and
/// the past that is left follows on from what is dropped, so a copy merges back rightly.
Deck lighter(const Deck& deck, Load load);

} // namespace twenty
