// Stands in for Emscripten's look-up, which would bring in every function of WebGL.
#include <GLES2/gl2.h>
#include <string.h>

void* eglGetProcAddress(const char* name) {
#define SDL_PROC(result, function, parameters) \
    if (strcmp(name, #function) == 0) \
        return function;
#include "render/opengles2/SDL_gles2funcs.h"
    return NULL;
}
