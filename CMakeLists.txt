cmake_minimum_required(VERSION 3.21)
project(MeatSlicer VERSION 1.0.0 LANGUAGES CXX)

option(MEATSLICER_TESTS "Build the tests" ON)
option(MEATSLICER_WERROR "Treat warnings as errors" OFF)
option(MEATSLICER_SANITIZE "Build with ASan and UBSan" OFF)
option(MEATSLICER_FUZZ "Build the libFuzzer targets; use tools/fuzz" OFF)

include(cmake/compiler.cmake)
include(cmake/layers.cmake)

find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED) # No version: Debian's version file is broken.
find_package(SDL2_mixer REQUIRED)
find_package(SDL2_ttf REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(vorbisfile REQUIRED IMPORTED_TARGET vorbisfile)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
# Only their headers are used.
find_path(RAPIDJSON_HEADERS rapidjson/reader.h REQUIRED)
find_path(STB_HEADERS stb_image.h PATH_SUFFIXES stb REQUIRED)

meatslicer_layer(core PRIVATE PkgConfig::utf8proc)
meatslicer_layer(sim PUBLIC core)
meatslicer_layer(bot PUBLIC sim)
meatslicer_layer(storage PUBLIC sim Threads::Threads PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB fmt::fmt)
target_include_directories(storage SYSTEM PRIVATE ${RAPIDJSON_HEADERS} ${STB_HEADERS})
if(MEATSLICER_SANITIZE)
  # RapidJSON 1.1.0 learns that its stack is empty by adding to a null pointer, which it never follows.
  set_source_files_properties(src/storage/json/parse.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=pointer-overflow)
endif()
meatslicer_layer(platform PUBLIC core SDL2::SDL2 Threads::Threads
                 PRIVATE SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf PkgConfig::vorbisfile fmt::fmt)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # At -O2 GCC leaves loops over whole pictures scalar.
  set_source_files_properties(src/platform/drawing/raster.cpp src/platform/drawing/image.cpp
                              PROPERTIES COMPILE_OPTIONS -ftree-vectorize)
  # GCC sees a false alarm in stb_image.h, though it is a system header.
  set_source_files_properties(src/storage/tables/mod_folder.cpp PROPERTIES COMPILE_OPTIONS -Wno-maybe-uninitialized)
  # Packing each Vec2 into one register costs more than it saves: `bench horde` shows it.
  target_compile_options(core PRIVATE -fno-tree-slp-vectorize)
  target_compile_options(sim PRIVATE -fno-tree-slp-vectorize)
endif()
meatslicer_layer(view PUBLIC sim platform fmt::fmt)
meatslicer_layer(app PUBLIC view storage bot PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

meatslicer_program(meatslicer game app)
meatslicer_program(meatslicer-sim sim storage bot fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json)

include(cmake/install.cmake)

if(MEATSLICER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
