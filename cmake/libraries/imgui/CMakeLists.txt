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
    include_directories(${SDL_PREFIX}/include)
else()
    # Only tests use this build, so it keeps its assertions.
    set(CMAKE_CXX_FLAGS_RELEASE -O0)
endif()

file(GLOB sources ${copy}/*.cpp)
file(GLOB headers ${copy}/*.h)
add_library(imgui STATIC ${sources})
target_include_directories(imgui PRIVATE ${copy})
install(TARGETS imgui)
install(FILES ${headers} TYPE INCLUDE)
