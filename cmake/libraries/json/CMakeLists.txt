# The library is only headers, so no compiler is looked for.
cmake_minimum_required(VERSION 3.25)
project(json NONE)

install(DIRECTORY ${SOURCES}/include/nlohmann TYPE INCLUDE)
