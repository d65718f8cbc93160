# Fails if a file in FOLDER includes a layer outside ALLOWED, or a library outside LIBRARIES.
cmake_minimum_required(VERSION 3.25)

set(headers_of_utf8proc "utf8proc")
set(headers_of_libxml2 "libxml/")
set(headers_of_json "nlohmann/")
set(headers_of_imgui "imgui")
set(headers_of_sdl2 "SDL|emscripten")
set(headers_of_cli11 "CLI/")

file(GLOB layers RELATIVE ${FOLDER}/.. ${FOLDER}/../*)
list(JOIN layers "|" layers)

file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.hpp)
foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^[ \t]*#[ \t]*include")
    foreach(line IN LISTS includes)
        if(line MATCHES "\\.\\./" OR (line MATCHES "include[ \t]*(\"|<(${layers})/)"
                AND NOT line MATCHES "include[ \t]*[\"<](${ALLOWED})/"))
            message(FATAL_ERROR "${file}: ${line}: this folder may use only ${ALLOWED}")
        endif()
        foreach(library utf8proc libxml2 json imgui sdl2 cli11)
            if(line MATCHES "<(${headers_of_${library}})" AND NOT library IN_LIST LIBRARIES)
                message(FATAL_ERROR "${file}: ${line}: this folder may not use ${library}")
            endif()
        endforeach()
    endforeach()
endforeach()
file(TOUCH ${STAMP})
