// The facts of a `.deck` file: its questions, its things and their votes.
#pragma once

#include "formats/native/vote_lines.hpp"

namespace twenty {

/// Whether any thing has a profile or any question a trust.
bool holdsProfiles(const Facts& facts);

/// Each throws FormatError past the limits.
void writeFacts(RecordWriter& out, const Facts& facts);
Listed readFacts(RecordReader& in, Facts& facts);

/// Only the parts that a profile has get a line. Edit records use these too.
void writeProfile(RecordWriter& out, const ThingProfile& profile);
ThingProfile readProfile(RecordReader& in);

} // namespace twenty
