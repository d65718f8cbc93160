// Lists of names, one a line.
#pragma once

#include <string_view>

#include "formats/formats.hpp"
#include "formats/text/decoding.hpp"

namespace twenty {

/// Needs decoded text. Unless `isCertain` that it is a name list, a text that is mostly something
/// else is refused. Throws FormatError.
NameTree readNameList(Decoded& file, bool isCertain, std::vector<Warning>& warnings);

Written writeNameList(const NameTree& names);

} // namespace twenty
