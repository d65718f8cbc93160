#include "ui/paint/style.hpp"

#include <imgui.h>

namespace twenty {
namespace {

ImVec4 channelsOf(Color color) {
    const auto channel = [&](int shift) { return ((color.rgb >> shift) & 0xFF) / 255.F; };
    return {channel(16), channel(8), channel(0), color.alpha};
}

} // namespace

void applyStyle(const Palette& colors) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {0, 0};
    style.WindowBorderSize = 0;
    const auto set = [&](ImGuiCol slot, Color color) { style.Colors[slot] = channelsOf(color); };
    set(ImGuiCol_WindowBg, colors.ground);
    set(ImGuiCol_ModalWindowDimBg, {0x0B0820, 0.55F});
    set(ImGuiCol_ChildBg, colors.card);
    set(ImGuiCol_Border, colors.line);
    set(ImGuiCol_FrameBg, colors.card);
    set(ImGuiCol_Header, colors.accent.soft);
    set(ImGuiCol_HeaderHovered, colors.accent.solid.faded(0.07F));
    set(ImGuiCol_HeaderActive, colors.accent.solid.faded(0.14F));
    set(ImGuiCol_Tab, colors.sunken);
    set(ImGuiCol_TabSelected, colors.accent.solid);
}

Color styleColor(int slot) {
    const ImVec4& color = ImGui::GetStyleColorVec4(slot);
    // ImGui packs red lowest, and Color has it highest.
    return {ImGui::ColorConvertFloat4ToU32({color.z, color.y, color.x, 0}), color.w};
}

std::uint32_t packed(Color color) {
    return ImGui::GetColorU32(channelsOf(color));
}

} // namespace twenty
