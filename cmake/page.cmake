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
        # SDL calls createContext to draw without WebGL.
        -sEXPORTED_RUNTIME_METHODS=HEAPU8,createContext)
endfunction()

# Given as objects, since nothing in C++ refers to the functions that the shell calls.
foreach(name page page_quick)
    twenty_page(${name} $<TARGET_OBJECTS:twenty_browser>)
    target_link_libraries(${name} PRIVATE twenty::browser)
    # For shell/first_part.ts: two instances share the memory, and main is one more message.
    target_link_options(${name} PRIVATE
        -sIMPORTED_MEMORY -sINVOKE_RUN=0 -sEXPORTED_FUNCTIONS=_main,_malloc,_free,_sbrk)
endforeach()
# Below -O2 Binaryen is not run. Function names make stack traces and profiles readable.
target_link_options(page_quick PRIVATE -O1 --profiling-funcs)

# Binaryen would join every function to its only caller, which would bring it into the first part
# though it is never called. A second round of its passes finds more to drop.
target_link_options(page PRIVATE
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40,-Oz)

twenty_page(one_button tools/bench/web_one_button.cpp)
target_link_options(one_button PRIVATE -sEXPORTED_FUNCTIONS=_main,_malloc,_free)
