cmake_minimum_required(VERSION 3.25)
project(TwentyQuestions VERSION 1.1.0 LANGUAGES CXX)

option(TWENTY_TESTS "Build the tests" OFF)
option(TWENTY_FUZZ "Build the fuzzer, with Clang" OFF)
option(TWENTY_JOIN_FILES "Compile several files at a time, which is quicker from nothing" OFF)
option(TWENTY_CONSOLE "Build the twenty program" ${PROJECT_IS_TOP_LEVEL})
option(TWENTY_INSTALL "Give cmake --install something to do" ${PROJECT_IS_TOP_LEVEL})
# On its own the project compiles the very libraries that the page does, so that both read alike.
string(COMPARE NOTEQUAL ${PROJECT_SOURCE_DIR} ${CMAKE_SOURCE_DIR} is_dependency)
option(TWENTY_SYSTEM_LIBRARIES "Prefer the system's libraries" ${is_dependency})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

include(cmake/libraries.cmake)
include(cmake/speed.cmake)
include(cmake/layers.cmake)
include(cmake/word_files.cmake)
include(cmake/word_list.cmake)

twenty_library(utf8proc)
twenty_library(snowball)
twenty_library(libxml2)
twenty_library(json)

twenty_layer(language LIBRARIES utf8proc snowball)
twenty_layer(knowledge USES language)
twenty_layer(formats USES knowledge LIBRARIES libxml2 json)
include(cmake/formats.cmake)
# Other programs get the whole core as twenty::game, and with it the headers in include/.
twenty_layer(game USES formats AS games)
twenty_word_files(twenty_game)
twenty_layer(editing USES game AS game)
target_include_directories(twenty_editing INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

if(PROJECT_IS_TOP_LEVEL)
    twenty_layer(app USES editing)
    twenty_word_list(twenty_app)
    set_target_properties(twenty_app PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# Natively, only the tests run the screens.
if(EMSCRIPTEN OR TWENTY_TESTS)
    twenty_library(imgui)
    twenty_layer(ui USES app LIBRARIES imgui)
endif()

if(EMSCRIPTEN)
    include(cmake/page.cmake)
elseif(TWENTY_CONSOLE)
    include(cmake/decks.cmake)
    include(cmake/console.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/benchmarks.cmake)
    include(cmake/smart.cmake)
endif()

if(TWENTY_INSTALL AND NOT EMSCRIPTEN)
    include(cmake/install.cmake)
endif()

if(TWENTY_FUZZ)
    include(cmake/fuzz.cmake)
endif()

if(TWENTY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
