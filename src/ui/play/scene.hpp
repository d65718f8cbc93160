// What the Play screen says and shows at one point in a round, worked out once for each turn.
#pragma once

#include <string>

#include "app/decks/importer.hpp"
#include "app/play/session.hpp"
#include "ui/play/face.hpp"

namespace twenty {

/// How near the game is: a bar lit from `from` to `to`, with words at each end.
struct Gauge {
    std::string left = {};
    std::string right = {};
    float from = 0;
    float to = 0;
};

struct Scene {
    std::string lead = {}; ///< A line above the prompt.
    std::string prompt = {};
    std::string hint = {}; ///< A line below it.
    Feeling feeling = {};
    Gauge gauge = {};
    bool typed = false;       ///< Whether the reply is.
    std::string thing = {};   ///< To show large beside the face,
    std::string picture = {}; ///< with its emoji.
    bool confetti = false;
    Hue Palette::* hue = &Palette::accent; ///< Of an answer that the game gives.
};

/// Needs an open deck, on which the game does the guessing.
Scene sceneOf(const OpenDeck& open, const Session& session, const Replay& replay);

/// What the game says before the player's first question.
std::string askingGreeting(const Session& session);

/// Puts one of the deck's things into the scene.
void showThing(Scene& scene, const Deck& deck, const std::string& thing);

/// The scene that asks which branch an uploaded file lists first.
Scene sceneOf(const OrderQuestion& order);

} // namespace twenty
