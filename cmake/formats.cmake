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

# ICU is too large to compile here, so it is the system's, and text/icu.cpp loads it when a file
# needs it. The page has the browser's decoders instead.
if(NOT EMSCRIPTEN)
    find_package(ICU QUIET COMPONENTS i18n)
    if(ICU_FOUND AND UNIX)
        cmake_path(GET ICU_I18N_LIBRARY PARENT_PATH icu_folder)
        string(REGEX MATCH "^[0-9]+" icu_major ${ICU_VERSION})
        set(icu_name libicui18n.so.${icu_major})
        if(APPLE)
            set(icu_name libicui18n.${icu_major}.dylib)
        endif()
        set_source_files_properties(${PROJECT_SOURCE_DIR}/src/formats/text/icu.cpp PROPERTIES
            COMPILE_DEFINITIONS "TWENTY_ICU_FOLDER=\"${icu_folder}\";TWENTY_ICU_NAME=\"${icu_name}\""
            INCLUDE_DIRECTORIES "${ICU_INCLUDE_DIRS}"
            SKIP_UNITY_BUILD_INCLUSION ON)
        target_link_libraries(twenty_formats PRIVATE ${CMAKE_DL_LIBS})
    else()
        message(WARNING "ICU was not found (Debian's libicu-dev; or set ICU_ROOT), so Twenty "
            "Questions will read only files in UTF-8")
    endif()
endif()
