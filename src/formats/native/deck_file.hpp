// `.deck`, which holds a whole deck without loss.
#pragma once

#include <string_view>

#include "formats/formats.hpp"

namespace twenty {

/// Needs decoded text. Throws FormatError, or its kind NewerVersion.
Deck readDeckFile(std::string_view text);

Written writeDeckFile(const Deck& deck);

} // namespace twenty
