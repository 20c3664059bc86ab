# shellcheck shell=bash disable=SC2154
# The .zip and the installer.

# The uninstaller removes these by name, and so spares whatever else a player has put in the folder.
list_removals() {
    # shellcheck disable=SC2016,SC1003
    find "$1" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' | tr / '\\'
}

# package_for_windows SCRATCH VERSION
package_for_windows() {
    local scratch=$1 version=$2 name=$project_root/dist/meatslicer-$2-windows-x86_64 game=$1/MeatSlicer
    install_missing "${build_packages[@]}" "${windows_packaging_packages[@]}"
    provide_libraries windows --toolchain "$project_root/cmake/mingw.cmake" -DZLIB_USE_STATIC_LIBS=ON
    build windows meatslicer meatslicer-sim
    cmake --install build/windows --strip --prefix "$game" >/dev/null
    copy_licences windows "$game/libraries" libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base nsis-common

    rm -f "$name.zip"
    (cd "$scratch" && zip -qrX "$name.zip" MeatSlicer)
    list_removals "$game" >"$scratch/removals.nsh"
    LC_ALL=C.UTF-8 makensis -V2 -WX -DVERSION="$version" -DGAME="$game" -DREMOVALS="$scratch/removals.nsh" \
        -DOUTPUT="$name-setup.exe" packaging/windows/installer.nsi
}
