// The facts of a `.deck` file: a row for each thing, with one letter for most of its facts.
#pragma once

#include "formats/native/record.hpp"
#include "knowledge/facts.hpp"

namespace twenty {

/// A fact takes one byte of a file and twelve of memory, so the limit on bytes is not enough.
inline constexpr std::size_t maxFacts = 20'000'000;

/// Each throws FormatError past the limits.
void writeFacts(RecordWriter& out, const Facts& facts);
Facts readFacts(RecordReader& in);

} // namespace twenty
