// Dear ImGui's settings for the page.
#pragma once

#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEFAULT_FONT
#define IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_FILE_FUNCTIONS
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS
#define IMGUI_DEFINE_MATH_OPERATORS
#define IMGUI_USE_WCHAR32
// See no_rasteriser.cpp.
#define IMGUI_ENABLE_FREETYPE
// A large tree in view has more than 65,536 vertices.
#define ImDrawIdx unsigned int
