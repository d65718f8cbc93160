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

include(../leave_out.cmake)
macro(trim path)
    set(original ${SOURCES}/src/${path})
    cmake_path(GET original PARENT_PATH folder)
    leave_out(${original} ${PROJECT_BINARY_DIR}/${path} ${ARGN})
    set_source_files_properties(${PROJECT_BINARY_DIR}/${path}
        PROPERTIES INCLUDE_DIRECTORIES ${folder})
    list(REMOVE_ITEM files ${original})
    list(APPEND files ${PROJECT_BINARY_DIR}/${path})
endmacro()

# All input comes through the page's own elements, so SDL listens to nothing.
trim(video/emscripten/SDL_emscriptenevents.c
    Emscripten_RegisterEventHandlers Emscripten_UnregisterEventHandlers)
trim(video/emscripten/SDL_emscriptenvideo.c Emscripten_SetWindowFullscreen)
trim(events/SDL_events.c SDL_LogEvent)
trim(events/SDL_gesture.c SDL_GestureProcessEvent)

# Without WebGL, these fill every pixel of every frame.
set_source_files_properties(
    ${SOURCES}/src/render/software/SDL_triangle.c ${SOURCES}/src/video/SDL_blit_slow.c
    PROPERTIES COMPILE_OPTIONS -O2)

add_library(sdl2 STATIC ${files} gl_functions.c no_lines.c)
target_include_directories(sdl2 PRIVATE ${SOURCES}/include ${SOURCES}/src)
target_compile_options(sdl2 PRIVATE -w -include ${CMAKE_CURRENT_SOURCE_DIR}/video_only.h)
install(TARGETS sdl2)
install(DIRECTORY ${SOURCES}/include/ TYPE INCLUDE)
