# twenty_layer(NAME [USES LAYER] [AS ALIAS] [LIBRARIES NAME...]) makes the library twenty_NAME of
# src/NAME, which is offered as twenty::ALIAS, by default twenty::NAME.
# Its build fails if it includes a header of any layer but LAYER and those that LAYER uses.
function(twenty_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "USES;AS" LIBRARIES)
    if(NOT arg_AS)
        set(arg_AS ${name})
    endif()
    set(folder ${PROJECT_SOURCE_DIR}/src/${name})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)

    set(allowed ${name})
    if(arg_USES)
        get_target_property(beneath twenty_${arg_USES} TWENTY_LAYERS)
        string(APPEND allowed "|${beneath}")
    endif()
    set(stamp ${PROJECT_BINARY_DIR}/${name}.includes-checked)
    add_custom_command(
        OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DALLOWED=${allowed} -DSTAMP=${stamp}
                "-DLIBRARIES=${arg_LIBRARIES}" -P ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake
        DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake
        COMMENT "Checking what src/${name} includes"
        VERBATIM)

    add_library(twenty_${name} STATIC ${files} ${stamp})
    add_library(twenty::${arg_AS} ALIAS twenty_${name})
    set_target_properties(twenty_${name} PROPERTIES
        TWENTY_LAYERS ${allowed} EXPORT_NAME ${arg_AS} LINKER_LANGUAGE CXX)
    target_compile_features(twenty_${name} PUBLIC cxx_std_20)
    target_include_directories(twenty_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
    twenty_precompile(twenty_${name})
    if(arg_USES)
        target_link_libraries(twenty_${name} PUBLIC twenty_${arg_USES})
    endif()
    foreach(library IN LISTS arg_LIBRARIES)
        target_link_libraries(twenty_${name} PRIVATE twenty_dep::${library})
    endforeach()
endfunction()
