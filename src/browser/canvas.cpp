#include "browser/canvas.hpp"

#include <stdexcept>

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdlrenderer2.h>

#include "browser/bridge.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

Canvas::Canvas(int width, int height) : width_(width), height_(height) {
    // The mirror takes all input: our build of SDL listens for none.
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        throw std::runtime_error(SDL_GetError());
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    ImGui::CreateContext();
    open();
    Ui::prepareContext();
}

void Canvas::open() {
    // Neither resizable nor HiDPI-aware: SDL then leaves the size, in device pixels, to us.
    window_ = SDL_CreateWindow("Twenty Questions", 0, 0, width_, height_, 0);
    renderer_ = window_ != nullptr ? SDL_CreateRenderer(window_, -1, 0) : nullptr;
    if (renderer_ == nullptr)
        throw std::runtime_error(SDL_GetError());
    ImGui_ImplSDLRenderer2_Init(renderer_);
    pixelRatio_ = 0;
}

void Canvas::rebuild() {
    ImGui_ImplSDLRenderer2_Shutdown();
    SDL_DestroyRenderer(renderer_);
    SDL_DestroyWindow(window_);
    bridge::replaceCanvas();
    open();
}

void Canvas::show(float pixelRatio) {
    const int width = static_cast<int>(ImGui::GetDrawData()->DisplaySize.x);
    const int height = static_cast<int>(ImGui::GetDrawData()->DisplaySize.y);
    const bool isResized = width != width_ || height != height_;
    if (isResized)
        SDL_SetWindowSize(window_, width, height);
    if (isResized || pixelRatio != pixelRatio_) {
        width_ = width;
        height_ = height;
        pixelRatio_ = pixelRatio;
        bridge::fitCanvas(width / pixelRatio, height / pixelRatio);
    }
    // Without WebGL, clearing is far quicker than drawing the window's background would be.
    const ImU32 ground = ImGui::GetColorU32(ImGuiCol_WindowBg);
    SDL_SetRenderDrawColor(renderer_, (ground >> IM_COL32_R_SHIFT) & 0xFF,
                           (ground >> IM_COL32_G_SHIFT) & 0xFF, (ground >> IM_COL32_B_SHIFT) & 0xFF,
                           0xFF);
    SDL_RenderClear(renderer_);
    ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData(), renderer_);
    SDL_RenderPresent(renderer_);
    // The renderer learns of a new size as the event is queued. Nothing else reads the queue.
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

} // namespace twenty
