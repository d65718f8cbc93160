# Smart mode's arithmetic.
twenty_hot_files(game/smart belief.cpp evidence.cpp information.cpp model.cpp neighbours.cpp)

# Its benchmarks, which docs/smart.md describes. Under Emscripten each is NAME.cjs, for Node.
foreach(name smart_blind smart_paths smart_speed smart_strangers)
    add_executable(${name} EXCLUDE_FROM_ALL tools/bench/${name}.cpp)
    target_link_libraries(${name} PRIVATE twenty::game)
    if(EMSCRIPTEN)
        set_target_properties(${name} PROPERTIES SUFFIX .cjs)
        target_link_options(${name} PRIVATE
            -Wno-version-check -sENVIRONMENT=node -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
    endif()
endforeach()
