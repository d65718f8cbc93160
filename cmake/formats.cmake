# The XML reader validates against the same file that the site ships.
set(dtd_file ${PROJECT_SOURCE_DIR}/web/animals.dtd)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${dtd_file})
file(READ ${dtd_file} dtd)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/animals_dtd.hpp @ONLY CONTENT [[
// Made from web/animals.dtd by cmake/formats.cmake.
#pragma once
#include <string_view>
inline constexpr std::string_view animalsDtd = R"dtd(@dtd@)dtd";
]])
target_include_directories(twenty_formats PRIVATE ${PROJECT_BINARY_DIR}/generated)

# These touch every byte of a large tree.
twenty_hot_files(formats
    marked_lines.cpp native/record.cpp native/vote_letters.cpp native/vote_lines.cpp
    text/byte_scan.cpp)
twenty_hot_files(knowledge facts.cpp)
twenty_hot_files(language utf8.cpp)
