// Dear ImGui draws nothing but triangles, so the software renderer's points and lines (50 KB of
// WebAssembly) are left out.
#include "SDL.h"

#define UNSUPPORTED(name, ...) \
    int name(SDL_Surface* surface, const SDL_Point* points, int count, __VA_ARGS__) { \
        return SDL_Unsupported(); \
    }

UNSUPPORTED(SDL_DrawPoints, Uint32 colour)
UNSUPPORTED(SDL_DrawLines, Uint32 colour)
UNSUPPORTED(SDL_BlendPoints, SDL_BlendMode mode, Uint8 r, Uint8 g, Uint8 b, Uint8 a)
UNSUPPORTED(SDL_BlendLines, SDL_BlendMode mode, Uint8 r, Uint8 g, Uint8 b, Uint8 a)
