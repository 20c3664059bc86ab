set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

if(MSVC)
  add_compile_options(/W4 /fp:precise /utf-8 /Zc:preprocessor)
else()
  # A fused multiply-add rounds differently, which would split replays between processors.
  add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
  if(MEATSLICER_WERROR)
    add_compile_options(-Werror)
  endif()
endif()

if(MEATSLICER_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
