// The round so far: the replies given and, after a Smart game, those that surprised it.
#pragma once

#include "app/play/session.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

/// The prompts and replies, as a list that scrolls, less the last `leftOut`.
void drawAnswers(Ui& ui, Rect area, const Session& session, const Replay& replay,
                 std::size_t leftOut = 0);

/// Scrolls that list to its end.
void revealLastAnswer(Ui& ui, const Replay& replay);

/// The last prompt and its reply, on one line. Needs at least one.
void drawLastAnswer(Ui& ui, Rect row, const Session& session, const Replay& replay);

/// Whether the finished game believed otherwise than some of the replies, or gave answers that
/// the player may dispute.
bool hasDifferences(const Session& session);

/// A heading for those differences or, if there are none, for the replies.
const char* trailTitle(const Session& session);

/// About the height that those differences need or, if there are none, the replies.
float trailHeight(const Session& session, const Replay& replay);

/// Those differences, each with buttons to settle it.
void drawDifferences(Ui& ui, Rect area, Session& session);

} // namespace twenty
