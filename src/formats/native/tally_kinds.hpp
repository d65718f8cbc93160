// The kind of a tally, as edit records and a deck's past both hold it.
#pragma once

#include <optional>
#include <string_view>

#include "formats/native/record.hpp"
#include "knowledge/edit.hpp"

namespace twenty {

/// What starts the tally's line.
std::string_view keywordOf(Tally::Kind kind);

/// Nothing if the next line starts no tally.
std::optional<Tally::Kind> kindOfNextTally(const RecordReader& in);

/// Before version 3 every tally was written alike, so its kind has to be told from its votes.
Tally::Kind kindOfOldTally(const Tally& tally, bool isInRewording);

} // namespace twenty
