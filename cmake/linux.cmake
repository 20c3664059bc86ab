# How the game is installed on Linux.
include(GNUInstallDirs)

install(TARGETS meatslicer meatslicer-sim)
# The programs look for ../share/meatslicer beside themselves, so an installation can be moved.
install(DIRECTORY assets data DESTINATION share/meatslicer REGEX "[.](icns|bmp)$" EXCLUDE)

install(FILES packaging/linux/${MEATSLICER_APP_ID}.desktop DESTINATION share/applications)
install(FILES packaging/linux/${MEATSLICER_APP_ID}.metainfo.xml DESTINATION share/metainfo)
install(FILES packaging/linux/${MEATSLICER_APP_ID}.xml DESTINATION share/mime/packages)
install(FILES packaging/linux/meatslicer.6 packaging/linux/meatslicer-sim.6
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
foreach(size 16 32 48 64 128 256)
  install(FILES assets/icons/meatslicer_${size}.png DESTINATION share/icons/hicolor/${size}x${size}/apps
          RENAME meatslicer.png)
endforeach()

install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/meatslicer)
install(DIRECTORY docs examples DESTINATION share/doc/meatslicer)
