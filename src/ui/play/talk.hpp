// The game's side of the conversation: its gauge, its face and its words.
#pragma once

#include "ui/play/scene.hpp"

namespace twenty {

inline constexpr float gaugeHeight = 34;

void drawGauge(Ui& ui, Rect area, const Gauge& gauge);

/// Fits the scene into `area`: first the face gives way, then the type shrinks, then the words
/// scroll. `note` is a line below the prompt, in `noteInk`. Returns where the face is.
Point drawTalk(Ui& ui, Rect area, const Scene& scene, std::string_view note, Color noteInk,
               double changedAt);

/// The least height in which `drawTalk` shows all its words at once.
float leastTalkHeight(Ui& ui, float width, const Scene& scene, std::string_view note);

/// The same for `drawBubble`.
float leastBubbleHeight(Ui& ui, float width, const Scene& scene);

/// Like `drawTalk`, for an answer that the game gives: the face, and a speech bubble with the
/// question. The hint is the first thing to give way.
void drawBubble(Ui& ui, Rect area, const Scene& scene, double changedAt);

} // namespace twenty
