# The fuzz preset instruments the core, and only this program links libFuzzer itself.
add_executable(fuzz_readers ${PROJECT_SOURCE_DIR}/tests/fuzz/fuzz_readers.cpp)
target_include_directories(fuzz_readers PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_readers PRIVATE twenty::game)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
