// The votes of a `.deck` file. Version 1 has a row for each thing. Later ones have a column for
// each question, in which things that follow each other and answer alike make one run.
#pragma once

#include <vector>

#include "formats/native/record.hpp"
#include "knowledge/facts.hpp"

namespace twenty {

/// A fact takes twelve bytes of memory and next to none of a file, so needs a limit of its own.
inline constexpr std::size_t maxFacts = 20'000'000;

[[noreturn]] void refuseManyFacts();

/// The ids of the texts that a file lists, in its order. Two spellings of one text share an id.
struct Listed {
    std::vector<TextId> questions;
    std::vector<TextId> things;
};

/// Each does the lines from `votes` on, as the record's version has them.
void writeVotes(RecordWriter& out, const Facts& facts);
void readVotes(RecordReader& in, const Listed& listed, Facts& facts);

} // namespace twenty
