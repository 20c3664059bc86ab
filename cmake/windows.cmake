# What makes the programs at home on Windows, and how they are installed: all in one folder.
enable_language(RC)

# Gives a program the icon, the version and the manifest.
function(meatslicer_resources program description)
  configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/resources.rc.in ${program}.rc @ONLY)
  target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  set(parts ${PROJECT_SOURCE_DIR}/packaging/windows/meatslicer.manifest ${PROJECT_SOURCE_DIR}/assets/icons/meatslicer.ico)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${program}.rc PROPERTIES OBJECT_DEPENDS "${parts}")
  if(MSVC)
    target_link_options(${program} PRIVATE /MANIFEST:NO)
  endif()
endfunction()

meatslicer_resources(meatslicer "MeatSlicer")
meatslicer_resources(meatslicer-sim "MeatSlicer's simulation")
set_target_properties(meatslicer PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(meatslicer PRIVATE SDL2::SDL2main SDL2::SDL2)

if(CMAKE_CROSSCOMPILING)
  install(TARGETS meatslicer meatslicer-sim DESTINATION .)
else()
  # MSYS2 keeps its DLLs beside the compiler, and vcpkg copies them beside the programs.
  cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
  install(TARGETS meatslicer meatslicer-sim
          RUNTIME_DEPENDENCIES DIRECTORIES ${compiler_folder} PRE_EXCLUDE_REGEXES "^(api|ext)-ms-"
                               POST_EXCLUDE_REGEXES "[Ss]ystem32"
          RUNTIME DESTINATION .)
endif()
install(DIRECTORY assets data docs examples DESTINATION . REGEX "[.](icns|bmp)$" EXCLUDE)
install(FILES README.md CHANGELOG.md DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
