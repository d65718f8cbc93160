#include "ui/pass_loop.hpp"

#include <imgui.h>

namespace twenty {

bool PassLoop::pass(bool drawing, UiEvent event) {
    if (!update_())
        return false;
    ui_.beginPass(drawing, std::move(event));
    draw_(ui_);
    ui_.endPass();
    return true;
}

// The mirror changes within the event itself: a second key then meets the next prompt, and a
// phone, which opens its keyboard only for a tap, opens it for the field that the tap brought.
void PassLoop::handle(UiEvent event) {
    if (pass(false, std::move(event)) && pass(false))
        ui_.publish();
}

bool PassLoop::point(Point at, bool down) {
    const float ratio = ui_.viewport().pixelRatio;
    ImGui::GetIO().AddMousePosEvent(at.x * ratio, at.y * ratio);
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
    return pass(false) && ui_.wantsFrame();
}

bool PassLoop::drawFrame() {
    if (!pass(true))
        return false;
    ui_.publish();
    return true;
}

} // namespace twenty
