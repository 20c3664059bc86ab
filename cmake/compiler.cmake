set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and ccache cannot cache a scanned file.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # ccache needs leave to cache what uses a precompiled header, and would otherwise hash that header for every file.
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_INODECACHE=1
                                  "${CCACHE_PROGRAM}")
endif()

# Reads the standard library and the headers in the remaining arguments once for a target, not once a file.
# GCC only: Clang's are tied to one checkout, which defeats ccache, and its builds show that each file stands alone.
function(meatslicer_precompile target)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_precompile_headers(${target} PRIVATE <algorithm> <cmath> <functional> <map> <memory> <span> ${ARGN})
    target_compile_options(${target} PRIVATE -fpch-preprocess)
  endif()
endfunction()

if(MSVC)
  add_compile_options(/W4 /fp:precise /utf-8 /Zc:preprocessor /bigobj)
else()
  # A fused multiply-add rounds differently, which would split replays between processors.
  add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
  if(MEATSLICER_WERROR)
    add_compile_options(-Werror)
  endif()
endif()

if(WIN32)
  # Our own entry points are plain `main`, but for the game's, which asks SDL for one.
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED $<$<BOOL:${MSVC}>:_CRT_SECURE_NO_WARNINGS>)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC cannot align the stack to 32 bytes on Windows, yet spills AVX2 registers as if it had (GCC bug 54412).
  add_compile_options(-Wa,-mbig-obj -Wa,-muse-unaligned-vector-move)
endif()

if(MEATSLICER_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
