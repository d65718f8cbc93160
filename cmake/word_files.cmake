# twenty_word_files(TARGET) lets TARGET include <twenty_word_files.hpp>, which holds the files of
# words/ in the order of WordFile, each ended by a form feed. They are one text, and in no table, so
# that the page's first part can leave them out. The build runs this file as a script to write it.
if(CMAKE_SCRIPT_MODE_FILE)
    set(texts "")
    foreach(file IN LISTS FILES)
        file(READ ${file} text)
        string(APPEND texts "R\"words(${text})words\" \"\\f\"\n")
    endforeach()
    # As a system header, it draws no warning for the length of its text.
    file(WRITE ${HEADER} "#pragma once\n#pragma GCC system_header\nnamespace twenty {\n"
        "inline constexpr const char* wordFiles =\n${texts};\n}\n")
    return()
endif()

function(twenty_word_files target)
    set(files spellings synonyms glue patterns senses yardsticks)
    list(TRANSFORM files REPLACE ".+" "${PROJECT_SOURCE_DIR}/words/\\0.txt")
    set(header ${PROJECT_BINARY_DIR}/generated/twenty_word_files.hpp)
    add_custom_command(
        OUTPUT ${header}
        COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DHEADER=${header}
                -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        COMMENT "Gathering the files of words/"
        VERBATIM)
    target_sources(${target} PRIVATE ${header})
    set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/game/asking/reading/word_files.cpp
        APPEND PROPERTY INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/generated)
    set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/game/asking/reading/word_files.cpp
        PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
