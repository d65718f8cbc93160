// XML: that which web/animals.dtd describes, and other programs'.
#pragma once

#include <string_view>

#include "formats/layouts/found_tree.hpp"

namespace twenty {

/// Each needs decoded text, opens nothing, and expands no entity but XML's own. Each throws
/// FormatError. The first validates against the DTD, and the second goes by shape.
Tree readXml(std::string_view text);
FoundTree readOtherXml(std::string_view text);

/// The same, by whichever of those the file is meant for.
FoundTree readAnyXml(std::string_view text);

Written writeXml(const Tree& tree);

} // namespace twenty
