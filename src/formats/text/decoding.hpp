// Turns a file's bytes into the one kind of text that the readers know.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/formats.hpp"

namespace twenty {

/// UTF-8 with LF line ends, and no byte order mark, NUL or DOS end mark.
struct Decoded {
    std::string text;
    std::size_t lineCount = 0; ///< No fewer than there are.
    bool hasTitle = false;     ///< Set by a reader that skips one.
};

/// Reads UTF-8, UTF-16, UTF-32 and Windows-1252. Throws FormatError for what isn't text.
Decoded decode(std::string bytes, std::vector<Warning>& warnings);

} // namespace twenty
