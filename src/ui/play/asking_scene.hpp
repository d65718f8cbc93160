// What the Play screen says and shows while the player asks, and at the end of such a round.
#pragma once

#include "game/asking/asking_round.hpp"
#include "ui/play/scene.hpp"

namespace twenty {

/// Needs a session whose player asks.
Scene sceneOfAsking(const Session& session, const DailyThing& daily);

/// The colours of a turn's answer.
Hue Palette::* hueOf(const AskingRound::Turn& turn);

} // namespace twenty
