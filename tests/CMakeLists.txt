find_package(Catch2 REQUIRED)

# Only this file sees the paths, so that the other tests' objects can be cached between checkouts.
add_library(test_paths STATIC support/paths.cpp)
target_include_directories(test_paths PUBLIC .)
target_compile_definitions(test_paths PRIVATE MEATSLICER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                              MEATSLICER_BUILD_DIR="${PROJECT_BINARY_DIR}")

add_library(test_fight STATIC support/fight.cpp)
target_link_libraries(test_fight PUBLIC storage test_paths Catch2::Catch2)
target_compile_options(test_fight PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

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
  if(WIN32)
    meatslicer_resources(test_${folder} "MeatSlicer's tests")
  endif()
  add_test(NAME ${folder} COMMAND test_${folder})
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
# The longest start first, so that no core idles at the end.
set_tests_properties(storage app PROPERTIES COST 1)

# Debian's modules belong to the system's Python, which need not be first on the path.
find_program(MEATSLICER_PYTHON python3 HINTS /usr/bin NO_CMAKE_PATH)

function(meatslicer_python_tests folder)
  add_test(NAME ${folder} COMMAND "${MEATSLICER_PYTHON}" -B -m unittest discover -s "tests/${folder}"
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT "MEATSLICER_BUILD_DIR=${PROJECT_BINARY_DIR}" TIMEOUT 900)
endfunction()

if(WIN32 AND CMAKE_CROSSCOMPILING)
  meatslicer_python_tests(windows)
  set_tests_properties(windows PROPERTIES RUN_SERIAL ON)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
  meatslicer_python_tests(architecture)
  meatslicer_python_tests(cases)
  meatslicer_python_tests(tools)
  meatslicer_python_tests(desktop)
  # Real windows and real clocks want the machine to themselves.
  set_tests_properties(desktop PROPERTIES RUN_SERIAL ON)
  add_test(NAME sound_files COMMAND "${PROJECT_SOURCE_DIR}/tools/check_sound")
endif()

if(MEATSLICER_FUZZ)
  add_subdirectory(fuzz)
endif()
