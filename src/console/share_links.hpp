// Unpacks the deck in a share link, as the page's shell does with the browser's help.
#pragma once

#include <string>

#include "formats/shared_links.hpp"

namespace twenty {

/// The deck's bytes. Throws FileError, under the link's label, if it is damaged or too large.
std::string unpacked(const SharedLink& link);

} // namespace twenty
