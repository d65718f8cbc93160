// Reads a description as it is written: `is pet | has paw, ~collar | size 20cm-90cm | !1`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "knowledge/description.hpp"

namespace twenty {

/// Of two counts, sizes or weights, the later stands. Throws FormatError, with no line.
Description readClauses(std::string_view text);

/// The word that opens a clause of `relation`.
std::string_view nameOf(Relation relation);

/// The parts of `text` between `separator`s, trimmed, less the empty ones.
std::vector<std::string> partsOf(std::string_view text, char separator);

} // namespace twenty
