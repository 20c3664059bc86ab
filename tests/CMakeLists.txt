find_package(Catch2 REQUIRED)

# Only this file sees the paths, so that the other tests' objects can be cached between checkouts.
add_library(test_paths STATIC support/paths.cpp)
target_include_directories(test_paths PUBLIC .)
target_compile_definitions(test_paths PRIVATE MEATSLICER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                              MEATSLICER_BUILD_DIR="${PROJECT_BINARY_DIR}")

# One program a folder, linked to the remaining arguments.
function(meatslicer_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  if(NOT sources)
    return()
  endif()
  add_executable(test_${folder} ${sources})
  target_link_libraries(test_${folder} PRIVATE ${ARGN} test_paths fmt::fmt Catch2::Catch2WithMain)
  if(NOT MSVC)
    # Optimising Catch2's macros takes longer than running them.
    target_compile_options(test_${folder} PRIVATE -O0)
  endif()
  add_test(NAME ${folder} COMMAND test_${folder})
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy" TIMEOUT 1500)
endfunction()

meatslicer_tests(core core)
meatslicer_tests(sim storage)
meatslicer_tests(bot bot storage)
meatslicer_tests(storage storage bot ZLIB::ZLIB)
meatslicer_tests(platform platform)
meatslicer_tests(view view storage bot)
meatslicer_tests(app app)
