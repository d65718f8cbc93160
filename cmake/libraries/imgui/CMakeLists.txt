# Dear ImGui comes without a build.
cmake_minimum_required(VERSION 3.25)
project(imgui CXX)

# Its headers look for imconfig.h beside themselves, so ours replaces it in a copy.
set(copy ${PROJECT_BINARY_DIR}/copy)
file(GLOB files ${SOURCES}/im*.h ${SOURCES}/imgui*.cpp)
list(FILTER files EXCLUDE REGEX "imconfig|imgui_demo")
file(COPY ${files} imconfig.h no_rasteriser.cpp DESTINATION ${copy})
file(COPY ${SOURCES}/misc/freetype/imgui_freetype.h DESTINATION ${copy}/misc/freetype)

if(EMSCRIPTEN)
    file(GLOB backend ${SOURCES}/backends/*_sdlrenderer2.*)
    file(COPY ${backend} DESTINATION ${copy})
    include(../leave_out.cmake)
    leave_out(${SOURCES}/imgui.cpp ${copy}/imgui.cpp
        # The browser owns the focus and the pointer's shape.
        NavUpdate NavEndFrame NavProcessItem RenderMouseCursor
        # It scrolls and takes the keys, too.
        UpdateMouseWheel Shortcut GetKeyChordName UpdateKeyRoutingTable
        # Our windows have no title, frame or tooltip, and no text passes through ImGui's labels.
        RenderWindowTitleBarContents RenderWindowOuterBorders SetTooltip LogRenderedText
        RenderWindowDecorations UpdateWindowManualResize
        # Our dialogs are plain windows, and not ImGui's pop-ups.
        FindBestWindowPosForPopup RenderDimmedBackgrounds
        # There is no imgui.ini.
        UpdateSettings WindowSettingsHandler_ReadLine WindowSettingsHandler_WriteAll
        # Closing what a program forgot to close brings in tables, tab bars and menus.
        ErrorRecoveryTryToRecoverState ErrorRecoveryTryToRecoverWindowState)
    leave_out(${SOURCES}/imgui_tables.cpp ${copy}/imgui_tables.cpp
        TableSettingsAddSettingsHandler TableEndRow TableGcCompactSettings EndColumns)
    # The atlas holds no glyphs or lines.
    leave_out(${SOURCES}/imgui_draw.cpp ${copy}/imgui_draw.cpp
        ImFontAtlasBuildLegacyPreloadAllGlyphRanges ImFontAtlasBuildUpdateLinesTexData)
    leave_out(${SOURCES}/imgui_widgets.cpp ${copy}/imgui_widgets.cpp Scrollbar)
    include_directories(${SDL_PREFIX}/include)
else()
    # Only tests use this build, so it is whole and keeps its assertions.
    set(CMAKE_CXX_FLAGS_RELEASE -O0)
endif()

file(GLOB sources ${copy}/*.cpp)
file(GLOB headers ${copy}/*.h)
add_library(imgui STATIC ${sources})
target_include_directories(imgui PRIVATE ${copy})
install(TARGETS imgui)
install(FILES ${headers} TYPE INCLUDE)
