# Debian's copy of utf8proc has its generated tables but not all of upstream's build files.
cmake_minimum_required(VERSION 3.25)
project(utf8proc C)

add_library(utf8proc STATIC ${SOURCES}/utf8proc.c)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)
install(TARGETS utf8proc)
install(FILES ${SOURCES}/utf8proc.h TYPE INCLUDE)
