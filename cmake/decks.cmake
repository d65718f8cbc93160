# The target shipped_decks makes decks/anything.deck and .about in the build folder.
file(GLOB deck_source_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/make_deck/*.cpp)
list(FILTER deck_source_files EXCLUDE REGEX "/main\\.cpp$")
add_library(deck_source STATIC ${deck_source_files})
target_include_directories(deck_source PUBLIC tools)
target_link_libraries(deck_source PUBLIC twenty::game)

add_executable(make_deck tools/make_deck/main.cpp)
target_link_libraries(make_deck PRIVATE deck_source)

block()
    set(source ${PROJECT_SOURCE_DIR}/decks/anything)
    set(deck ${PROJECT_BINARY_DIR}/decks/anything.deck)
    file(GLOB_RECURSE outlines CONFIGURE_DEPENDS ${source}/*.txt)
    add_custom_command(
        OUTPUT ${deck} ${PROJECT_BINARY_DIR}/decks/anything.about
        COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/decks
        COMMAND make_deck ${source} ${deck}
        DEPENDS make_deck ${outlines}
        COMMENT "Making the Anything deck"
        VERBATIM)
    add_custom_target(shipped_decks ALL DEPENDS ${deck})
endblock()
