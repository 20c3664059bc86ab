cmake_minimum_required(VERSION 3.21)
project(MeatSlicer VERSION 1.0.0 LANGUAGES CXX)

set(MEATSLICER_APP_ID game.meatslicer.MeatSlicer)

option(MEATSLICER_TESTS "Build the tests" ON)
option(MEATSLICER_WERROR "Treat warnings as errors" OFF)
option(MEATSLICER_SANITIZE "Build with ASan and UBSan" OFF)
option(MEATSLICER_FUZZ "Build the libFuzzer targets; use tools/fuzz" OFF)

include(cmake/compiler.cmake)
include(cmake/layers.cmake)
include(cmake/libraries.cmake)

meatslicer_layer(core PRIVATE utf8proc)
meatslicer_layer(sim PUBLIC core)
meatslicer_layer(bot PUBLIC sim)
meatslicer_layer(words PUBLIC sim PRIVATE fmt::fmt)
meatslicer_layer(storage PUBLIC sim Threads::Threads
                 PRIVATE nlohmann_json::nlohmann_json rapidjson PNG::PNG turbojpeg ZLIB::ZLIB fmt::fmt)
if(MEATSLICER_SANITIZE)
  # RapidJSON 1.1.0 learns that its stack is empty by adding to a null pointer, which it never follows.
  set_source_files_properties(src/storage/json/parse.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=pointer-overflow)
endif()
meatslicer_layer(platform PUBLIC core SDL2::SDL2 Threads::Threads
                 PRIVATE ${sdl_extensions} vorbisfile fmt::fmt $<$<PLATFORM_ID:Windows>:d3d9>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # At -O2 GCC leaves loops over whole pictures scalar.
  set_source_files_properties(src/platform/drawing/raster.cpp src/platform/drawing/image.cpp
                              PROPERTIES COMPILE_OPTIONS -ftree-vectorize)
  # Packing each Vec2 into one register costs more than it saves: `bench horde` shows it.
  target_compile_options(core PRIVATE -fno-tree-slp-vectorize)
  target_compile_options(sim PRIVATE -fno-tree-slp-vectorize)
endif()
meatslicer_layer(view PUBLIC sim words platform fmt::fmt)
meatslicer_layer(app PUBLIC view storage bot PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

meatslicer_precompile(sim <sim/tick.hpp>)
meatslicer_precompile(bot <meatslicer/sim/queries.hpp>)
foreach(layer words storage view app)
  meatslicer_precompile(${layer} <meatslicer/sim/queries.hpp> <filesystem> <fmt/format.h>)
endforeach()

meatslicer_program(meatslicer game app)
meatslicer_program(meatslicer-sim sim storage bot words fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json)

if(WIN32)
  include(cmake/windows.cmake)
elseif(APPLE)
  include(cmake/macos.cmake)
else()
  include(cmake/linux.cmake)
endif()

if(MEATSLICER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
