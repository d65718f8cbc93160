# twenty_word_list(TARGET) lets TARGET include <twenty_word_list.hpp>. The core is handed the list by
# the page and the console, so that it builds without npm.
function(twenty_word_list target)
    execute_process(
        COMMAND bash ${PROJECT_SOURCE_DIR}/scripts/word_list
        OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(words "")
    if(folder)
        file(READ ${folder}/words.txt words)
    elseif(EMSCRIPTEN)
        message(FATAL_ERROR "The list of rude words could not be fetched.")
    else()
        message(WARNING "The list of rude words could not be fetched, so ${target} will know none.")
    endif()
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/twenty_word_list.hpp CONTENT [[
// From npm's cuss (MIT) and naughty-words (CC BY 4.0).
#pragma once

namespace twenty {
inline constexpr const char* listedRudeWords = R"list(@words@)list";
} // namespace twenty
]] @ONLY)
    target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
        ${PROJECT_SOURCE_DIR}/scripts/word_list)
    set(TWENTY_WORD_LIST ${folder} PARENT_SCOPE)
endfunction()
