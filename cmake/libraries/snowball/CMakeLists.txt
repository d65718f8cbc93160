# Snowball's English stemmer alone. Its source is in Snowball's own language, so the compiler for
# that is built first. Under Emscripten it runs in Node.
cmake_minimum_required(VERSION 3.25)
project(snowball C)

file(GLOB compiler ${SOURCES}/compiler/*.c)
add_executable(snowball ${compiler})
target_compile_options(snowball PRIVATE -O0 -w)
if(EMSCRIPTEN)
    # At -O0 Emscripten would first build a second C library, for debugging.
    target_link_options(snowball PRIVATE -O1 -Wno-version-check -sNODERAWFS -sSTACK_SIZE=1MB)
endif()

add_custom_command(OUTPUT english.c english.h
    COMMAND snowball ${SOURCES}/algorithms/english.sbl -o english -eprefix english_ -utf8)
add_library(stemmer STATIC english.c ${SOURCES}/runtime/api.c ${SOURCES}/runtime/utilities.c)
target_include_directories(stemmer PRIVATE ${SOURCES}/runtime)
install(TARGETS stemmer)
install(FILES ${PROJECT_BINARY_DIR}/english.h ${SOURCES}/runtime/api.h DESTINATION include/snowball)
