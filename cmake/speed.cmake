# twenty_precompile(TARGET [HEADER...]): most of a file's compile time goes on the standard headers.
# A compiler cache does better still, and can't share what is built with a precompiled header.
function(twenty_precompile target)
    if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
        target_precompile_headers(${target} PRIVATE
            <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <span> <stdexcept>
            <string> <unordered_map> <variant> <vector> ${ARGN})
    endif()
endfunction()

# twenty_hot_files(FOLDER FILE...): the page is built for size, but these are built for speed.
function(twenty_hot_files folder)
    if(EMSCRIPTEN)
        list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/src/${folder}/ OUTPUT_VARIABLE files)
        set_source_files_properties(${files} PROPERTIES
            COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
    endif()
endfunction()
