# The `twenty` program, with the shipped decks beside it in the build folder.
include(GNUInstallDirs)

twenty_library(cli11)
twenty_library(zlib)
twenty_layer(console USES editing LIBRARIES cli11 zlib)
twenty_word_list(twenty_console)
# This belongs to the program, not to whatever links the layer.
get_target_property(console_sources twenty_console SOURCES)
list(FILTER console_sources EXCLUDE REGEX "/main\\.cpp$")
set_target_properties(twenty_console PROPERTIES SOURCES "${console_sources}")
set_source_files_properties(src/console/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS TWENTY_VERSION="${PROJECT_VERSION}")

set(TWENTY_DECKS_DIR ${CMAKE_INSTALL_DATADIR}/twenty/decks)
file(RELATIVE_PATH decks_from_program
    ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/twenty/decks)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/twenty_layout.hpp CONTENT [[
// Where the shipped decks lie, from the program's folder.
#pragma once

namespace twenty {
inline constexpr const char* decksWhenInstalled = "@decks_from_program@";
inline constexpr const char* decksWhenBuilt = "decks";
} // namespace twenty
]] @ONLY)
target_include_directories(twenty_console PRIVATE ${PROJECT_BINARY_DIR}/generated)

add_executable(twenty src/console/main.cpp)
target_link_libraries(twenty PRIVATE twenty::console)

file(GLOB TWENTY_SMALL_DECKS CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/decks/*)
foreach(deck IN LISTS TWENTY_SMALL_DECKS)
    cmake_path(GET deck FILENAME name)
    configure_file(${deck} ${PROJECT_BINARY_DIR}/decks/${name} COPYONLY)
endforeach()
