include(GNUInstallDirs)

install(TARGETS meatslicer meatslicer-sim)
# The programs look for ../share/meatslicer beside themselves, so an installation can be moved.
install(DIRECTORY assets data DESTINATION share/meatslicer)

set(MEATSLICER_APP_ID game.meatslicer.MeatSlicer)
install(FILES packaging/${MEATSLICER_APP_ID}.desktop DESTINATION share/applications)
install(FILES packaging/${MEATSLICER_APP_ID}.metainfo.xml DESTINATION share/metainfo)
install(FILES packaging/meatslicer.6 packaging/meatslicer-sim.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
foreach(size 16 32 48 64 128 256)
  install(FILES assets/icons/meatslicer_${size}.png DESTINATION share/icons/hicolor/${size}x${size}/apps
          RENAME meatslicer.png)
endforeach()

install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/meatslicer)
install(DIRECTORY docs examples DESTINATION share/doc/meatslicer)
