// The XML that web/animals.dtd describes.
#pragma once

#include <string_view>

#include "formats/formats.hpp"

namespace twenty {

/// Needs decoded text. Opens nothing, and expands no entity but XML's own. Throws FormatError.
Tree readXml(std::string_view text);

Written writeXml(const Tree& tree);

} // namespace twenty
