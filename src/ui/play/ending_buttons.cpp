#include "ui/play/ending_buttons.hpp"

#include "game/asking/asking_game.hpp"

namespace twenty {

void EndingButtons::draw(Ui& ui, Rect area) {
    if (isDaily(session_.mode())) {
        const Rect again = area.cutRight(area.w * 0.4F, 10);
        if (ui.button("copy", copied_ == true ? "Copied!" : "Copy result", area,
                      {.look = Look::Solid,
                       .icon = copied_ == true ? Icon::Check : Icon::Copy,
                       .keys = "C",
                       .keyHint = "C",
                       .textSize = 19,
                       .home = true}))
            copyResult();
        if (ui.button("again", "Play again", again,
                      {.look = Look::Soft, .keys = "P", .keyHint = "P"}))
            ui.later([this] { session_.playAgain(); });
        return;
    }
    if (ui.button("again", "Play again", area,
                  {.look = Look::Solid, .keys = "P", .keyHint = "P", .textSize = 22, .home = true}))
        ui.later([this] { session_.playAgain(); });
}

void EndingButtons::copyResult() {
    daily_.copy(resultToShare(*session_.asking(), session_.seed(), daily_.streak()),
                [this, turn = session_.turn()](bool copied) {
                    if (turn == session_.turn())
                        copied_ = copied;
                });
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
