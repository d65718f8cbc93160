// The parts that the Decks tab's forms share. Each draws from the top of `body`, and cuts off what
// it used.
#pragma once

#include <string>

#include "ui/widgets/ui.hpp"

namespace twenty {

inline constexpr float fieldHeight = 48;
inline constexpr float captionHeight = 24;
inline constexpr float formGap = 14;
inline constexpr float formWidth = 440;

TextStyle hintStyle(const Ui& ui);
void drawCaption(Ui& ui, std::string_view words, Rect& body);
bool drawMainButton(Ui& ui, std::string_view label, Rect& body, Icon icon = Icon::None);
void drawError(Ui& ui, const std::string& words, Rect& body);

} // namespace twenty
