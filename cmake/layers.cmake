# One library a layer, from src/<name>/. The remaining arguments go to target_link_libraries.
function(meatslicer_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE "${PROJECT_SOURCE_DIR}/src")
  if(ARGN)
    target_link_libraries(${name} ${ARGN})
  endif()
endfunction()

# An executable from src/programs/<folder>/, linked to the remaining arguments.
function(meatslicer_program name folder)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/programs/${folder}/*.cpp")
  add_executable(${name} ${sources})
  target_compile_definitions(${name} PRIVATE MEATSLICER_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()
