// A deck's tree as a numbered dichotomous key, to be printed. It is written and never read.
//
//     1a  Does it fly? Yes ....... go to 2
//     1b  Does it fly? No ....... a badger
#pragma once

#include <string>

#include "formats/formats.hpp"

namespace twenty {

/// The CSS for `keyMarkup`. It names no paper size, and suits A4 and Letter alike.
extern const char* const keyStyle;

/// The key as one HTML element, with every text escaped. Questions are numbered from the root
/// down, yes first. Needs a deck of things.
std::string keyMarkup(const Deck& deck);

/// Both, as a page that needs no other file. Throws FormatError for a deck of names.
Written writeKey(const Deck& deck);

} // namespace twenty
