# SDL's own build takes minutes to configure under Emscripten, and includes sound and game pads.
cmake_minimum_required(VERSION 3.25)
project(sdl2 C)

set(folders
    . atomic cpuinfo events file libm locale locale/emscripten loadso/dummy misc misc/emscripten
    render render/opengles2 render/software stdlib thread thread/generic timer timer/unix
    video video/emscripten video/yuv2rgb)
list(TRANSFORM folders REPLACE ".+" "${SOURCES}/src/\\0/*.c")
file(GLOB files ${folders})
list(FILTER files EXCLUDE REGEX "SDL_(blend|draw)(line|point)\\.c$")
list(FILTER files EXCLUDE REGEX "SDL_(emscriptenevents|emscriptenmouse|render_gles2)\\.c$")

# The WebGL renderer takes RGBA32, Dear ImGui's format, but lists ABGR32 in its place. SDL would
# then convert every pixel of the atlas, by its slowest way.
set(folder ${SOURCES}/src/render/opengles2)
file(READ ${folder}/SDL_render_gles2.c text)
string(REGEX MATCHALL "SDL_PIXELFORMAT_ABGR32," places "${text}")
list(LENGTH places count)
if(NOT count EQUAL 1)
    message(FATAL_ERROR "SDL's WebGL renderer lists ABGR32 ${count} times, so our patch is stale")
endif()
string(REPLACE "SDL_PIXELFORMAT_ABGR32," "SDL_PIXELFORMAT_RGBA32," text "${text}")
set(renderer ${PROJECT_BINARY_DIR}/SDL_render_gles2.c)
file(WRITE ${renderer} "${text}")
set_source_files_properties(${renderer} PROPERTIES INCLUDE_DIRECTORIES ${folder})

# Without WebGL, these fill every pixel of every frame.
set_source_files_properties(
    ${SOURCES}/src/render/software/SDL_triangle.c ${SOURCES}/src/video/SDL_blit_slow.c
    PROPERTIES COMPILE_OPTIONS -O2)

add_library(sdl2 STATIC ${files} ${renderer} gl_functions.c no_input.c no_lines.c)
target_include_directories(sdl2 PRIVATE ${SOURCES}/include ${SOURCES}/src)
target_compile_options(sdl2 PRIVATE -w -include ${CMAKE_CURRENT_SOURCE_DIR}/video_only.h)
install(TARGETS sdl2)
install(DIRECTORY ${SOURCES}/include/ TYPE INCLUDE)
