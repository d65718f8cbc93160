include(${CMAKE_CURRENT_LIST_DIR}/system_libraries.cmake)

# twenty_library(NAME) defines the target twenty_dep::NAME, which scripts/library compiles once
# into the user cache, unless the system's copy is wanted and will do.
function(twenty_library name)
    if(TWENTY_SYSTEM_LIBRARIES AND NOT EMSCRIPTEN AND NOT TARGET twenty_dep::${name})
        twenty_system_library(${name})
    endif()
    if(TARGET twenty_dep::${name})
        return()
    endif()
    set(platform native)
    if(EMSCRIPTEN)
        set(platform web)
    endif()
    execute_process(
        COMMAND bash ${PROJECT_SOURCE_DIR}/scripts/library ${platform} ${name}
        OUTPUT_VARIABLE prefix OUTPUT_STRIP_TRAILING_WHITESPACE
        COMMAND_ERROR_IS_FATAL ANY)
    file(GLOB_RECURSE recipe ${PROJECT_SOURCE_DIR}/cmake/libraries/${name}/*)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
        ${PROJECT_SOURCE_DIR}/scripts/library ${PROJECT_SOURCE_DIR}/scripts/lib/sources.sh
        ${prefix}/.complete ${recipe})

    file(GLOB archives ${prefix}/lib/*.a)
    # Catch2Main needs Catch2, so it has to come first.
    list(REVERSE archives)
    file(GLOB includes ${prefix}/include/libxml2)
    add_library(twenty_dep::${name} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(twenty_dep::${name} INTERFACE ${archives})
    target_include_directories(twenty_dep::${name} INTERFACE ${prefix}/include ${includes})
    set_target_properties(twenty_dep::${name} PROPERTIES
        TWENTY_ARCHIVES "${archives}" TWENTY_SOURCES ${prefix}/sources)
    if(name STREQUAL cli11)
        target_compile_definitions(twenty_dep::${name} INTERFACE CLI11_COMPILE)
    endif()
endfunction()
