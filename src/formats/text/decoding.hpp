// Turns a file's bytes into the one kind of text that the readers know.
#pragma once

#include "formats/formats.hpp"

namespace twenty {

/// UTF-8 with LF line ends, and no byte order mark, NUL or DOS end mark.
struct Decoded {
    std::string text;
    std::size_t lineCount = 0; ///< No fewer than there are.
    std::string encoding = {}; ///< Empty for UTF-8.
    std::vector<Warning> warnings = {};
};

/// Bytes that aren't UTF-8 are in `encoding`, or have theirs detected. Throws FormatError.
Decoded decode(std::string bytes, const std::string& encoding = {});

/// The library that knows encodings. It starts as ICU where the core was built with that, and else
/// as none, so that only UTF-8 is read. The page puts the browser's here.
struct EncodingLibrary {
    /// The likeliest encoding's name, and its language's code. Empty if there is none.
    std::vector<std::string> (*detect)(std::string_view bytes) = nullptr;
    /// Empty if the name is unknown, or the bytes are not in that encoding.
    std::string (*toUtf8)(std::string_view bytes, const std::string& encoding) = nullptr;
};

extern constinit EncodingLibrary encodingLibrary;

} // namespace twenty
