// What the build demands of a deck's things, beyond lines that can be read.
#pragma once

#include "outline.hpp"

namespace twenty {

/// No name is used twice.
void checkNames(const std::vector<OutlineItem>& items, Faults& faults);

/// Any two things differ, on questions that make sense of the one that is nearer to yes.
void checkDifferences(const std::vector<OutlineItem>& items, const SourceQuestions& questions,
                      Faults& faults);

/// Every thing has a kind and a size, and its description agrees with its cells without repeating
/// them.
void checkDescriptions(const std::vector<OutlineItem>& items, const DeckVocabulary& vocabulary,
                       Faults& faults);

} // namespace twenty
