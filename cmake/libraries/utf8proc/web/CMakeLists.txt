# utf8proc for the page: the same code, with only the properties that folding text reads. The tables
# are stored in an order that gzips to half the size, and put back on first use.
cmake_minimum_required(VERSION 3.25)
project(utf8proc C)

add_executable(pack_tables pack_tables.c)
target_include_directories(pack_tables PRIVATE ${SOURCES})
target_link_options(pack_tables PRIVATE -O1 -Wno-version-check)

# utf8proc.c looks for its tables beside itself, so ours replace them in a copy.
file(COPY ${SOURCES}/utf8proc.c ${SOURCES}/utf8proc.h packing.h DESTINATION copy)
add_custom_command(OUTPUT copy/utf8proc_data.c COMMAND pack_tables > copy/utf8proc_data.c)
set_source_files_properties(${PROJECT_BINARY_DIR}/copy/utf8proc.c
    PROPERTIES OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/copy/utf8proc_data.c)

add_library(utf8proc STATIC ${PROJECT_BINARY_DIR}/copy/utf8proc.c)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)
install(TARGETS utf8proc)
install(FILES ${SOURCES}/utf8proc.h TYPE INCLUDE)
