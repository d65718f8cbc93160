# Dear ImGui comes without a build.
cmake_minimum_required(VERSION 3.25)
project(imgui CXX)

# Its headers look for imconfig.h beside themselves, so ours replaces it in a copy.
file(GLOB files ${SOURCES}/im*.h ${SOURCES}/imgui*.cpp ${SOURCES}/backends/*_sdlrenderer2.*)
list(FILTER files EXCLUDE REGEX "imconfig|imgui_demo")
file(COPY ${files} imconfig.h DESTINATION copy)
# The browser draws the glyphs, and no setting leaves out ImGui's own TrueType rasteriser.
file(READ ${SOURCES}/imgui_internal.h header)
string(REPLACE "#define IMGUI_ENABLE_STB_TRUETYPE" "" header "${header}")
file(WRITE ${PROJECT_BINARY_DIR}/copy/imgui_internal.h "${header}")

include(../leave_out.cmake)
leave_out(${SOURCES}/imgui.cpp ${PROJECT_BINARY_DIR}/copy/imgui.cpp
    # The browser owns the focus and the pointer's shape.
    NavUpdate NavEndFrame NavProcessItem RenderMouseCursor
    # There is no imgui.ini.
    UpdateSettings WindowSettingsHandler_ReadLine WindowSettingsHandler_WriteAll
    # Closing what a program forgot to close brings in tables, tab bars and menus.
    ErrorRecoveryTryToRecoverState ErrorRecoveryTryToRecoverWindowState
    ErrorCheckEndFrameFinalizeErrorTooltip)
leave_out(${SOURCES}/imgui_tables.cpp ${PROJECT_BINARY_DIR}/copy/imgui_tables.cpp
    TableSettingsAddSettingsHandler)

file(GLOB sources ${PROJECT_BINARY_DIR}/copy/*.cpp)
file(GLOB headers ${PROJECT_BINARY_DIR}/copy/*.h)

add_library(imgui STATIC ${sources})
target_include_directories(imgui PRIVATE ${SDL_PREFIX}/include)
install(TARGETS imgui)
install(FILES ${headers} TYPE INCLUDE)
