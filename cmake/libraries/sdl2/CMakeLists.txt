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

# Without WebGL, these fill every pixel of every frame.
set_source_files_properties(
    ${SOURCES}/src/render/software/SDL_triangle.c ${SOURCES}/src/video/SDL_blit_slow.c
    PROPERTIES COMPILE_OPTIONS -O2)

add_library(sdl2 STATIC ${files} no_lines.c)
target_include_directories(sdl2 PRIVATE ${SOURCES}/include)
target_compile_options(sdl2 PRIVATE -w -include ${CMAKE_CURRENT_SOURCE_DIR}/video_only.h)
install(TARGETS sdl2)
install(DIRECTORY ${SOURCES}/include/ TYPE INCLUDE)
