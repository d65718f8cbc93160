# The inflater, with which the console unpacks share links, and the deflater for tests of length.
cmake_minimum_required(VERSION 3.25)
project(zlib C)

set(files adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
list(TRANSFORM files PREPEND ${SOURCES}/)
add_library(z STATIC ${files})
target_compile_definitions(z PRIVATE HAVE_UNISTD_H)
install(TARGETS z)
install(FILES ${SOURCES}/zlib.h ${SOURCES}/zconf.h TYPE INCLUDE)
