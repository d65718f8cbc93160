# twenty_join_files(TARGET): compiles its files several at a time, in the units of units.awk.
function(twenty_join_files target)
    set(root ${PROJECT_SOURCE_DIR})
    file(GLOB_RECURSE headers ${root}/src/*.hpp ${root}/tests/*.hpp ${root}/tools/*.hpp)
    get_target_property(files ${target} SOURCES)
    list(FILTER files INCLUDE REGEX "\\.cpp$")
    execute_process(
        COMMAND awk -f ${root}/scripts/lib/units.awk ${headers} ${files}
        OUTPUT_VARIABLE units OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\n" ";" units "${units}")
    set(number 0)
    foreach(unit IN LISTS units)
        string(REPLACE "\t" ";" members "${unit}")
        math(EXPR number "${number} + 1")
        set_source_files_properties(${members} PROPERTIES UNITY_GROUP ${number})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# twenty_precompile(TARGET [HEADER...]): most of a file's compile time goes on the standard headers.
# Joined files read them least often, but one change then compiles a whole unit again. A compiler
# cache can't share what is built with a precompiled header.
function(twenty_precompile target)
    if(TWENTY_JOIN_FILES)
        twenty_join_files(${target})
    elseif(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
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
