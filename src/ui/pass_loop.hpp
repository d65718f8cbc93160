// Runs the screens. Each thing that the player does gets a pass that draws nothing, in which one
// widget fires; more passes follow to show the result.
#pragma once

#include "ui/widgets/ui.hpp"

namespace twenty {

class PassLoop {
public:
    /// `update` runs before each pass, outside any ImGui frame, and returns whether there is
    /// anything to show yet. `draw` calls the widgets. `stage` must outlive the loop.
    PassLoop(Stage& stage, std::function<bool()> update, std::function<void(Ui&)> draw)
        : ui_(stage), update_(std::move(update)), draw_(std::move(draw)) {}

    Ui& ui() { return ui_; }

    /// Fires the event's widget, and brings the mirror up to date.
    void handle(UiEvent event);

    /// Moves ImGui's mouse. Returns whether a frame is wanted.
    bool point(Point at, bool down);

    /// Leaves a frame in ImGui's draw data, and brings the mirror up to date. Returns false, and
    /// does neither, if there is nothing to show yet.
    bool drawFrame();

private:
    bool pass(bool drawing, UiEvent event = {});

    Ui ui_;
    std::function<bool()> update_;
    std::function<void(Ui&)> draw_;
};

} // namespace twenty
