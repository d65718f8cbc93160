# Only the inflater, with which the console unpacks share links.
cmake_minimum_required(VERSION 3.25)
project(zlib C)

set(files adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
list(TRANSFORM files PREPEND ${SOURCES}/)
add_library(z STATIC ${files})
target_compile_definitions(z PRIVATE HAVE_UNISTD_H)
install(TARGETS z)
install(FILES ${SOURCES}/zlib.h ${SOURCES}/zconf.h TYPE INCLUDE)
