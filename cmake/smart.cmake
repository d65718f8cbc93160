# Smart mode's arithmetic.
twenty_hot_files(game/smart
    belief.cpp evidence.cpp guessable.cpp implication.cpp information.cpp judges.cpp
    model.cpp neighbours.cpp scopes.cpp strategy.cpp)

# Its benchmarks, which docs/smart.md describes. Under Emscripten each is NAME.cjs, for Node.
foreach(name smart_close smart_lessons smart_named smart_paths smart_speed smart_strangers
        smart_topics)
    add_executable(${name} EXCLUDE_FROM_ALL tools/bench/${name}.cpp)
    target_link_libraries(${name} PRIVATE twenty::game)
    if(EMSCRIPTEN)
        set_target_properties(${name} PROPERTIES SUFFIX .cjs)
        target_link_options(${name} PRIVATE
            -Wno-version-check -sENVIRONMENT=node -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
    endif()
endforeach()
if(TARGET deck_source)
    target_link_libraries(smart_close PRIVATE deck_source)
endif()
