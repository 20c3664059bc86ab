# Built by tools/fuzz, which also turns on the coverage that libFuzzer steers by.
add_library(fuzz_support OBJECT driver.cpp)
target_include_directories(fuzz_support PUBLIC "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(fuzz_support PUBLIC storage words test_paths)

foreach(reader tables settings save replay)
  add_executable(fuzz_${reader} ${reader}.cpp)
  target_link_libraries(fuzz_${reader} PRIVATE fuzz_support)
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
endforeach()
