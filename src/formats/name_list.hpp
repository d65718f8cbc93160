// Lists of names, one a line.
#pragma once

#include <string_view>

#include "formats/formats.hpp"

namespace twenty {

/// Needs decoded text. Unless `isCertain` that it is a name list, a text that is mostly something
/// else is refused. Throws FormatError.
NameTree readNameList(std::string_view text, bool isCertain, std::vector<Warning>& warnings);

Written writeNameList(const NameTree& names);

} // namespace twenty
