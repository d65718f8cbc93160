// The browser sets all type. ImGui leaves out its own rasteriser only in favour of FreeType's, so
// this stands in for that. A program must give its font a loader of its own.
#include "misc/freetype/imgui_freetype.h"

const ImFontLoader* ImGuiFreeType::GetFontLoader() {
    return nullptr;
}
