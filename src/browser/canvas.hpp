// The page's canvas, as an SDL window that Dear ImGui draws on: by WebGL where there is any, and
// by SDL's software renderer where there is none.
#pragma once

#include "ui/stage.hpp"

struct ImDrawList;
struct SDL_Renderer;
struct SDL_Window;

namespace twenty {

/// There is one, and it lasts as long as the page.
class Canvas {
public:
    /// Throws std::runtime_error if SDL can't draw at all.
    Canvas();

    /// Starts an ImGui frame, and returns the list to draw in.
    ImDrawList* beginFrame(const Viewport& viewport);
    void endFrame(Color ground);

    /// Starts again on a new canvas, after WebGL was lost. Throws as the constructor does.
    void rebuild();

private:
    void open();

    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    int width_ = 0;
    int height_ = 0;
    float pixelRatio_ = 0;
};

} // namespace twenty
