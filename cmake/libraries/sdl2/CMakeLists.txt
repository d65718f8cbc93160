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
# All input comes through the page's own elements, so SDL listens to nothing.
trim(${SOURCES}/src video/emscripten/SDL_emscriptenevents.c
    Emscripten_RegisterEventHandlers Emscripten_UnregisterEventHandlers)
trim(${SOURCES}/src video/emscripten/SDL_emscriptenmouse.c Emscripten_InitMouse)
trim(${SOURCES}/src video/emscripten/SDL_emscriptenvideo.c Emscripten_SetWindowFullscreen)
trim(${SOURCES}/src events/SDL_events.c SDL_LogEvent)
trim(${SOURCES}/src events/SDL_gesture.c SDL_GestureProcessEvent)
trim(${SOURCES}/src events/SDL_mouse.c SDL_PrivateSendMouseMotion SDL_PrivateSendMouseButton
    SDL_MouseNormalSpeedScaleChanged SDL_MouseRelativeSpeedScaleChanged)
trim(${SOURCES}/src events/SDL_keyboard.c SDL_SendKeyboardKeyInternal)
trim(${SOURCES}/src events/SDL_touch.c SDL_SendTouch SDL_SendTouchMotion)
# The window never fills the screen, and nothing is logged.
trim(${SOURCES}/src video/SDL_video.c SDL_UpdateFullscreenMode SDL_CreateWindowTexture)
trim(${SOURCES}/src SDL_log.c SDL_LogMessageV)
# Dear ImGui turns no picture, draws no lines and reads nothing back.
trim(${SOURCES}/src render/SDL_render.c SDL_RenderCopyExF UpdateLogicalSize)
trim(${SOURCES}/src render/software/SDL_render_sw.c SW_RenderCopyEx)
trim(${SOURCES}/src render/opengles2/SDL_render_gles2.c GLES2_QueueDrawLines GLES2_RenderReadPixels)
# The window's pixels have one format, which none of these is for.
trim(${SOURCES}/src render/software/SDL_blendfillrect.c SDL_BlendFillRect_RGB555
    SDL_BlendFillRect_RGB565 SDL_BlendFillRect_RGB888 SDL_BlendFillRect_ARGB8888
    SDL_BlendFillRect_RGBA)

# The WebGL renderer takes RGBA32, Dear ImGui's format, but lists ABGR32 in its place. SDL would
# then convert every pixel of the atlas, by its slowest way.
set(renderer ${PROJECT_BINARY_DIR}/render/opengles2/SDL_render_gles2.c)
file(READ ${renderer} text)
string(REPLACE "SDL_PIXELFORMAT_ABGR32," "SDL_PIXELFORMAT_RGBA32," text "${text}")
file(WRITE ${renderer} "${text}")

# Without WebGL, these fill every pixel of every frame.
set_source_files_properties(
    ${SOURCES}/src/render/software/SDL_triangle.c ${SOURCES}/src/video/SDL_blit_slow.c
    PROPERTIES COMPILE_OPTIONS -O2)

add_library(sdl2 STATIC ${files} gl_functions.c no_lines.c)
target_include_directories(sdl2 PRIVATE ${SOURCES}/include ${SOURCES}/src)
target_compile_options(sdl2 PRIVATE -w -include ${CMAKE_CURRENT_SOURCE_DIR}/video_only.h)
install(TARGETS sdl2)
install(DIRECTORY ${SOURCES}/include/ TYPE INCLUDE)
