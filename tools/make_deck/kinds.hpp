// Works out which of a deck's things are kinds of which.
#pragma once

#include "outline.hpp"

namespace twenty {

/// The questions whose meaning is a kind.
std::vector<TextId> kindQuestions(const SourceQuestions& questions);

/// Those of `asked` to which `kind` says yes and `thing` no, though they make sense of it.
std::vector<TextId> denials(const OutlineItem& thing, const OutlineItem& kind,
                            const std::vector<TextId>& asked, const SourceQuestions& questions);

/// Gives each thing's profile the things that it stands beneath, or that its description or its
/// cells say it is. Those that follow from another are left out.
void giveKinds(std::vector<OutlineItem>& items, const SourceQuestions& questions);

} // namespace twenty
