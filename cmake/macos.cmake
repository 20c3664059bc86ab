# Makes the game a bundle, which `cmake --install` fills with its data and libraries.
set_target_properties(meatslicer PROPERTIES MACOSX_BUNDLE ON OUTPUT_NAME MeatSlicer
                                            MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in)
# The tools and tests look for a plain program in the build folder.
add_custom_command(TARGET meatslicer POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:meatslicer> ${PROJECT_BINARY_DIR}/meatslicer)

set(contents MeatSlicer.app/Contents)
install(TARGETS meatslicer BUNDLE DESTINATION .)
install(TARGETS meatslicer-sim RUNTIME DESTINATION ${contents}/MacOS)
install(DIRECTORY assets data docs examples DESTINATION ${contents}/Resources REGEX "[.](icns|bmp)$" EXCLUDE)
install(FILES assets/icons/meatslicer.icns README.md CHANGELOG.md LICENSE DESTINATION ${contents}/Resources)
# Moving a library breaks its signature, and Apple's processors run nothing unsigned.
install(CODE [[
  include(BundleUtilities)
  set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/MeatSlicer.app")
  set(BU_CHMOD_BUNDLE_ITEMS ON)
  fixup_bundle("${bundle}" "" "/opt/homebrew/lib;/usr/local/lib")
  execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
]])
