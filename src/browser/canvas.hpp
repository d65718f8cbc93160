// The page's canvas, as an SDL window that Dear ImGui draws on: by WebGL where there is any, and
// by SDL's software renderer where there is none.
#pragma once

struct SDL_Renderer;
struct SDL_Window;

namespace twenty {

/// There is one, and it lasts as long as the page.
class Canvas {
public:
    /// Makes ImGui's context. Give the first frame's size in device pixels, since resizing waits
    /// for the GPU. Throws std::runtime_error if SDL can't draw at all.
    Canvas(int width, int height);

    /// Shows ImGui's last rendered frame, taking on its size.
    void show(float pixelRatio);

    /// Starts again on a new canvas, after WebGL was lost. Throws as the constructor does.
    void rebuild();

private:
    void open();

    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    int width_;
    int height_;
    float pixelRatio_ = 0; ///< As the canvas was last fitted to the page, and 0 before that.
};

} // namespace twenty
