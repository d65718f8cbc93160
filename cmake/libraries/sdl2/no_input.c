// Stands in for the input of SDL's Emscripten driver. All input comes through the page's own
// elements, and SDL would listen on the whole window and cancel its keys.
#include "SDL_internal.h"
#include "video/emscripten/SDL_emscriptenevents.h"
#include "video/emscripten/SDL_emscriptenmouse.h"

void Emscripten_RegisterEventHandlers(SDL_WindowData* window) {}
void Emscripten_UnregisterEventHandlers(SDL_WindowData* window) {}
void Emscripten_InitMouse(void) {}
void Emscripten_FiniMouse(void) {}

EM_BOOL Emscripten_HandleCanvasResize(int type, const void* reserved, void* window) {
    return 0;
}
