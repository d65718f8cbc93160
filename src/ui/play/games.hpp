// The menu of games.
#pragma once

#include "app/library.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

/// Lists the games, each with a sentence on how it plays. Returns true if one was chosen; it opens
/// after this pass. `id` tells one such list from another.
bool drawGames(Ui& ui, const std::string& id, Rect area, Library& library);

} // namespace twenty
