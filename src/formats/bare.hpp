// Trees with no markers: a line is a question if it ends in a question mark.
#pragma once

#include "formats/formats.hpp"
#include "formats/text/decoding.hpp"

namespace twenty {

/// Throws FormatError, or OrderUnknown if the file is sound, has a question and `first` is empty.
Tree readBare(Decoded& file, std::optional<First> first, std::vector<Warning>& warnings);

/// Reads it with no first, and warns of that with an example. Throws FormatError.
Tree readBareGuessingNoFirst(Decoded& file, std::vector<Warning>& warnings);

Written writeBare(const Tree& tree, First first);

} // namespace twenty
