// The steps that keep a deck's facts and questions in step with a change to its tree. Each function
// appends them to `edit`, going by the facts as they are before it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "knowledge/deck.hpp"

namespace twenty {

/// Each adds all that is known under `from` to what is known under `to`, or forgets it if `to` is
/// empty.
void moveThingFacts(const Facts& facts, std::string_view from, std::string_view to, Edit& edit);
void moveQuestionFacts(const Facts& facts, std::string_view from, std::string_view to, Edit& edit);

/// Turns the votes on `question` for `thing` about, if they lean against `yes`.
void alignFact(const Facts& facts, std::string_view thing, std::string_view question, bool yes,
               Edit& edit);

/// Rewords each question that asks by name for the answer at `path` and those beside it, as is
/// needed before that answer is called `to`, or is taken out if `to` is empty. The deepest comes
/// first.
void renameInQuestions(const Tree& tree, Path path, std::string_view to, Edit& edit);

/// Forgets the things that `edit` takes out of the tree, and the questions too unless they are
/// widely known.
void forgetWhatLeaves(const Deck& deck, Edit& edit);

} // namespace twenty
