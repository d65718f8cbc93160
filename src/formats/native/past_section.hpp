// The past of a `.deck` file: its latest edits, for merging copies of it.
#pragma once

#include "formats/native/vote_lines.hpp"
#include "knowledge/deck.hpp"

namespace twenty {

/// Needs the deck's facts to have been written. It names no text that the deck no longer holds, so
/// what was removed is not handed on with the file.
void writePast(RecordWriter& out, const Deck& deck, const Facts& facts);

/// `listed` is what reading `facts` gave. Throws FormatError.
Past readPast(RecordReader& in, const Facts& facts, const Listed& listed);

/// The `merged` lines, which an edit record has too.
void writeMerged(RecordWriter& out, const std::vector<std::uint64_t>& ids);
std::vector<std::uint64_t> readMerged(RecordReader& in);

/// Reads a line of `keyword` and an edit's id.
std::uint64_t readId(RecordReader& in, std::string_view keyword);

} // namespace twenty
