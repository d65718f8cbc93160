# The page's WebAssembly. Each program here becomes NAME.js and NAME.wasm.
twenty_library(sdl2)
twenty_layer(browser USES ui LIBRARIES imgui sdl2)

function(twenty_page name)
    add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
    target_compile_features(${name} PRIVATE cxx_std_20)
    target_link_libraries(${name} PRIVATE twenty_dep::imgui twenty_dep::sdl2)
    target_link_options(${name} PRIVATE
        -Wno-version-check
        -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
        -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2 -sINCOMING_MODULE_JS_API=canvas,instantiateWasm
        -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
        -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
        -sEXPORTED_FUNCTIONS=_main,_malloc,_free
        # SDL calls createContext to draw without WebGL.
        -sEXPORTED_RUNTIME_METHODS=HEAPU8,createContext)
endfunction()

# Given as objects, since nothing in C++ refers to the functions that the shell calls.
foreach(name page page_quick)
    twenty_page(${name} $<TARGET_OBJECTS:twenty_browser>)
    target_link_libraries(${name} PRIVATE twenty::browser)
    target_link_options(${name} PRIVATE -Wl,--wrap=strtod) # See src/browser/strtod.cpp.
endforeach()
# Below -O2 Binaryen is not run. Function names make stack traces and profiles readable.
target_link_options(page_quick PRIVATE -O1 --profiling-funcs)

# Like functions gzip better together. They are named by their places, sorted, and unnamed again.
find_program(NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
execute_process(
    COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(features bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int
    reference-types sign-ext)
list(TRANSFORM features PREPEND --enable-)
# Binaryen would join every function to its only caller, and long functions gzip worse. A second
# round of its passes finds more to drop.
target_link_options(page PRIVATE
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40,-Oz)
add_custom_command(TARGET page POST_BUILD
    COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/site/order_functions.js page.wasm
    COMMAND ${binaryen}/bin/wasm-opt ${features} --reorder-functions-by-name page.wasm -o page.wasm
    VERBATIM)

twenty_page(one_button tools/bench/web_one_button.cpp)
