// The formats that mark each node: Q:/A:, its two-line dialect, and I:/L:.
#pragma once

#include "formats/formats.hpp"
#include "formats/text/decoding.hpp"

namespace twenty {

/// Reads `file` as Qa, TwoLine or Il. The tree takes its text, unless FormatError is thrown.
Tree readMarkedLines(Decoded& file, Format format, std::vector<Warning>& warnings);

Written writeMarkedLines(const Tree& tree, Format format);

} // namespace twenty
