twenty_library(catch2)

# One program for each folder of tests, linked to the layer that it tests.
function(twenty_tests folder layer)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(NOT files)
        return()
    endif()
    add_executable(test_${folder} ${files})
    target_link_libraries(test_${folder} PRIVATE twenty::${layer} twenty_dep::catch2)
    target_include_directories(test_${folder} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    # Optimising test bodies would take longer than running them.
    target_compile_options(test_${folder} PRIVATE -O0)
    twenty_precompile(test_${folder} <catch2/catch_test_macros.hpp> <random> <sstream>)
    add_test(NAME ${folder} COMMAND test_${folder} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

twenty_tests(knowledge knowledge)
twenty_tests(formats formats)
twenty_tests(game game)
twenty_tests(smart game)
# They play the starter deck, with the benchmarks' simulated player.
target_link_libraries(test_smart PRIVATE deck_source)
target_include_directories(test_smart PRIVATE ${PROJECT_SOURCE_DIR}/tools)
twenty_tests(storage app)
twenty_tests(decks app)
twenty_tests(tree app)
twenty_tests(play app)
# The palette is the one part of the screens that needs no ImGui.
target_sources(test_play PRIVATE ${PROJECT_SOURCE_DIR}/src/ui/theme.cpp)
