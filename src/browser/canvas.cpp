#include "browser/canvas.hpp"

#include <cmath>
#include <stdexcept>

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdlrenderer2.h>

#include "browser/bridge.hpp"
#include "ui/paint/typesetter.hpp"

namespace twenty {

Canvas::Canvas() {
    // The mirror takes all input: our build of SDL listens for none.
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        throw std::runtime_error(SDL_GetError());
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    open();
    Typesetter::prepareAtlas();
}

void Canvas::open() {
    // Neither resizable nor HiDPI-aware: SDL then leaves the size, in device pixels, to us.
    width_ = height_ = 16;
    window_ = SDL_CreateWindow("Twenty Questions", 0, 0, width_, height_, 0);
    renderer_ = window_ != nullptr ? SDL_CreateRenderer(window_, -1, 0) : nullptr;
    if (renderer_ == nullptr)
        throw std::runtime_error(SDL_GetError());
    ImGui_ImplSDLRenderer2_Init(renderer_);
}

void Canvas::rebuild() {
    ImGui_ImplSDLRenderer2_Shutdown();
    SDL_DestroyRenderer(renderer_);
    SDL_DestroyWindow(window_);
    bridge::call("replaceCanvas");
    open();
}

ImDrawList* Canvas::beginFrame(const Viewport& viewport) {
    const float ratio = viewport.pixelRatio;
    const int width = std::max(1, static_cast<int>(std::ceil(viewport.width * ratio)));
    const int height = std::max(1, static_cast<int>(std::ceil(viewport.height * ratio)));
    if (width != width_ || height != height_ || ratio != pixelRatio_) {
        width_ = width;
        height_ = height;
        pixelRatio_ = ratio;
        SDL_SetWindowSize(window_, width, height);
        bridge::call("fitCanvas", {std::to_string(width / ratio), std::to_string(height / ratio)});
    }
    ImGui::GetIO().DisplaySize = ImVec2(width, height);
    ImGui_ImplSDLRenderer2_NewFrame();
    ImGui::NewFrame();
    return ImGui::GetBackgroundDrawList();
}

void Canvas::endFrame(Color ground) {
    ImGui::Render();
    SDL_SetRenderDrawColor(renderer_, (ground.rgb >> 16) & 0xFF, (ground.rgb >> 8) & 0xFF,
                           ground.rgb & 0xFF, 0xFF);
    SDL_RenderClear(renderer_);
    ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData(), renderer_);
    SDL_RenderPresent(renderer_);
    // The renderer learns of a new size as the event is queued. Nothing else reads the queue.
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

} // namespace twenty
