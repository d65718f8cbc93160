# The programs behind scripts/bench. Under Emscripten each is NAME.cjs, for Node.
function(twenty_benchmark name layer)
    add_executable(bench_${name} EXCLUDE_FROM_ALL tools/bench/${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE twenty::${layer})
    if(EMSCRIPTEN)
        set_target_properties(bench_${name} PROPERTIES SUFFIX .cjs)
        target_link_options(bench_${name} PRIVATE
            -Wno-version-check -sENVIRONMENT=node -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
    endif()
endfunction()

twenty_benchmark(load formats)
twenty_benchmark(asking game)

if(NOT EMSCRIPTEN)
    add_executable(bench_command EXCLUDE_FROM_ALL tools/bench/command.cpp)
    target_compile_features(bench_command PRIVATE cxx_std_20)
endif()
