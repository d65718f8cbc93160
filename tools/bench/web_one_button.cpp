// The least that a Dear ImGui page can do: the baseline for the game's start-up time and size.
#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdlrenderer2.h>
#include <imgui_internal.h>

namespace {

constexpr int width = 800;
constexpr int height = 600;
SDL_Renderer* renderer = nullptr;

/// Our build of ImGui has no font of its own. One with no glyphs keeps the baseline at its fastest.
void addEmptyFont() {
    static ImFontLoader loader;
    loader.FontBakedLoadGlyph = [](auto...) { return false; };
    ImFontConfig font;
    font.FontLoader = &loader;
    ImGui::GetIO().Fonts->AddFont(&font);
}

void drawFrame() {
    ImGui_ImplSDLRenderer2_NewFrame();
    ImGui::NewFrame();
    ImGui::SetNextWindowSize({200, 100});
    ImGui::Begin("Page");
    ImGui::Button("Yes", {120, 44});
    ImGui::End();
    ImGui::Render();
    SDL_RenderClear(renderer);
    ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData(), renderer);
    SDL_RenderPresent(renderer);
}

} // namespace

int main() {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* window = SDL_CreateWindow("One button", 0, 0, width, height, 0);
    renderer = SDL_CreateRenderer(window, -1, 0);
    if (renderer == nullptr)
        return 1;
    ImGui::CreateContext();
    ImGui::GetIO().DisplaySize = {width, height};
    addEmptyFont();
    ImGui_ImplSDLRenderer2_Init(renderer);
    drawFrame();
}
