// The topics of Anything, as buttons. Each function returns the id of the one that the player has
// just chosen, which is empty for the whole deck.
#pragma once

#include "app/play/session.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

/// As many as fit in one row. The one being played is among them, and a second press leaves it.
std::optional<std::string> drawTopicRow(Ui& ui, Rect row, const Session& session);

/// All of them, cut off the top of `flow`. `playing` is the id of the one to mark, if any.
std::optional<std::string> drawTopicTiles(Ui& ui, Rect& flow,
                                          std::optional<std::string_view> playing);

} // namespace twenty
