# A program on the core. It uses an installed copy, or with -DTWENTY_GIT_URL=URL fetches one.
cmake_minimum_required(VERSION 3.25)
project(OneGame LANGUAGES CXX)

if(TWENTY_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(TwentyQuestions GIT_REPOSITORY ${TWENTY_GIT_URL} GIT_TAG main)
    FetchContent_MakeAvailable(TwentyQuestions)
else()
    find_package(TwentyQuestions 1.0 REQUIRED)
endif()

add_executable(one_game one_game.cpp)
target_link_libraries(one_game PRIVATE twenty::game)
