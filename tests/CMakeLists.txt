find_package(Catch2 REQUIRED)

# Only this file sees the paths, so that the other tests' objects can be cached between checkouts.
add_library(test_paths STATIC support/paths.cpp)
target_include_directories(test_paths PUBLIC .)
target_compile_definitions(test_paths PRIVATE MEATSLICER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                              MEATSLICER_BUILD_DIR="${PROJECT_BINARY_DIR}")

add_library(test_fight STATIC support/fight.cpp)
target_link_libraries(test_fight PUBLIC storage test_paths Catch2::Catch2)
target_compile_options(test_fight PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

if(MEATSLICER_SANITIZE OR CMAKE_CROSSCOMPILING)
  # Sweeps over code that shorter cases also reach would take minutes here. A filter lets hidden cases in unless told.
  set(cases "~[long]~[.]")
endif()

# One program a folder, linked to the remaining arguments.
function(meatslicer_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_executable(test_${folder} ${sources})
  target_link_libraries(test_${folder} PRIVATE ${ARGN} test_paths fmt::fmt Catch2::Catch2WithMain)
  target_include_directories(test_${folder} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  if(NOT MSVC)
    # Optimising Catch2's macros takes longer than running them.
    target_compile_options(test_${folder} PRIVATE -O0)
  endif()
  if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT folder MATCHES "^(core|platform)$")
    # The linker keeps the first copy of an inline function that it meets. Let that be the optimised one.
    target_link_options(test_${folder} PRIVATE
                        "LINKER:--whole-archive,$<TARGET_FILE:sim>,$<TARGET_FILE:storage>,--no-whole-archive")
  endif()
  if(WIN32)
    meatslicer_resources(test_${folder} "MeatSlicer's tests")
  endif()
  add_test(NAME ${folder} COMMAND test_${folder} ${cases})
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy" TIMEOUT 1500
                                            LABELS native)
endfunction()

meatslicer_tests(core core)
meatslicer_tests(sim words bot test_fight)
meatslicer_tests(bot bot test_fight)
meatslicer_tests(allocation test_fight)
meatslicer_tests(storage storage bot words ZLIB::ZLIB)
add_dependencies(test_storage meatslicer-sim)
if(NOT WIN32)
  # Apart from the rest, since its hundreds of processes take minutes under the sanitizers.
  add_test(NAME stress COMMAND test_storage [.stress])
  set_tests_properties(stress PROPERTIES TIMEOUT 900)
endif()
meatslicer_tests(platform platform ${sdl_extensions})
meatslicer_tests(view view bot test_fight)
meatslicer_tests(app app ${sdl_extensions})
foreach(folder sim storage view app)
  meatslicer_precompile(test_${folder} <meatslicer/sim/queries.hpp> <support/catch.hpp> <filesystem> <fmt/format.h>)
endforeach()

# Debian's modules belong to the system's Python, which need not be first on the path.
find_program(MEATSLICER_PYTHON python3 HINTS /usr/bin NO_CMAKE_PATH)

function(meatslicer_python_tests folder)
  add_test(NAME ${folder} COMMAND "${MEATSLICER_PYTHON}" -B -m unittest discover -s "tests/${folder}"
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT "MEATSLICER_BUILD_DIR=${PROJECT_BINARY_DIR}" TIMEOUT 900)
endfunction()

if(WIN32 AND CMAKE_CROSSCOMPILING)
  meatslicer_python_tests(windows)
  # It restarts Wine, and a program that Wine ends has status 0.
  set_tests_properties(windows PROPERTIES RUN_SERIAL ON)
  set_tests_properties(core sim bot allocation storage platform view app
                       PROPERTIES PASS_REGULAR_EXPRESSION "All tests passed")
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
  meatslicer_python_tests(architecture)
  meatslicer_python_tests(cases)
  meatslicer_python_tests(tools)
  meatslicer_python_tests(desktop)
  add_test(NAME sound_files COMMAND "${PROJECT_SOURCE_DIR}/tools/check_sound")
  # The longest start first, so that no core idles at the end.
  set_tests_properties(desktop app PROPERTIES COST 3)
  set_tests_properties(storage view stress PROPERTIES COST 2)
  set_tests_properties(sim sound_files cases PROPERTIES COST 1)
endif()

if(MEATSLICER_FUZZ)
  add_subdirectory(fuzz)
endif()
