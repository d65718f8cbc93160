#include "ui/play/ending_buttons.hpp"

namespace twenty {

void EndingButtons::draw(Ui& ui, Rect area) {
    // Today's thing can't be played again, so passing it on comes first.
    const bool isDay = isDaily(session_.mode());
    const auto optionsOf = [](bool isMain, std::string_view key, Icon icon) {
        return ButtonOptions{.look = isMain ? Look::Solid : Look::Soft,
                             .icon = icon,
                             .keys = key,
                             .keyHint = key,
                             .textSize = isMain ? 22.F : 16.F,
                             .home = isMain};
    };
    const Rect lesser = area.cutRight(area.w * 0.38F, 10);
    const auto again = [&] {
        if (ui.button("again", "Play again", isDay ? lesser : area,
                      optionsOf(!isDay, "P", Icon::None)))
            ui.later([this] { session_.playAgain(); });
    };
    if (!isDay)
        again();
    const bool copied = sharing_.outcome() == Shared::Copied;
    if (ui.button("share", copied ? "Copied!" : "Share", isDay ? area : lesser,
                  optionsOf(isDay, "C", copied ? Icon::Check : Icon::Share)))
        sharing_.shareEnding(session_, replay_, daily_);
    if (isDay)
        again();
}

void EndingButtons::drawSwap(Ui& ui, Rect slot) {
    const bool asks = session_.asking() != nullptr;
    const char* label = asks ? "I guess" : "You guess";
    if (ui.button("swap", label, slot.centred(150, slot.h),
                  {.look = Look::Soft,
                   .hue = &ui.colors().yes,
                   .icon = slot.w < 120 ? Icon::None : Icon::Swap,
                   .textSize = slot.w < 54    ? 12.F
                               : slot.w < 120 ? 14.F
                                              : 16.F}))
        ui.later([this, asks] { session_.setMode(asks ? Mode::Smart : Mode::Asking); });
}

} // namespace twenty
