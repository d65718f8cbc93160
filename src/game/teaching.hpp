// The prompts by which a game that has lost learns a thing. `about` gives each its context, such as
// the rival and the node; its kind and text are filled in here.
#pragma once

#include <string>

#include "game/user_interface.hpp"
#include "game/wording.hpp"
#include "knowledge/placing.hpp"

namespace twenty {

/// What the player was thinking of, as it is to be stored. Never empty.
std::string askForThing(UserInterface& ui, const Wording& wording, Prompt about);

/// What tells `about.thing` from `about.rival`.
Distinction askForDistinction(UserInterface& ui, const Wording& wording, Prompt about);

} // namespace twenty
