// Reads an outline of things, in which traits pass down from line to line.
#pragma once

#include "vocabulary.hpp"

namespace twenty {

struct OutlinedThing {
    SourceLine line;
    std::string name;
    ThingProfile profile;
    std::string kind; ///< The nearest thing that it stands beneath, if any.
    std::vector<Grade> grades;
};

/// Refuses a bad line, as SourceLine does.
std::vector<OutlinedThing> readOutline(const SourceFile& file, const DeckVocabulary& vocabulary);

} // namespace twenty
