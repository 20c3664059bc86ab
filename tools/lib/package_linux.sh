# shellcheck shell=bash disable=SC2154
# The .deb and the .tar.gz. They hold the same programs, which need only the C and C++ runtimes and zlib: any other
# library's name or version would tie them to one release of one distribution.

# The project has no home page. AppStream 1.0.2 and later warn of that, and nothing else may be let pass.
validate_metainfo() {
    local report
    report=$(appstreamcli validate --no-net "$1") && return
    if ! grep -q url-homepage-missing <<<"$report" || grep '^[EW]: ' <<<"$report" | grep -qv url-homepage-missing; then
        refuse "$report"
    fi
}

install_for_linux() {
    cmake --install build/portable --strip --prefix "$1" >/dev/null
    copy_licences portable "$1/share/doc/meatslicer/libraries"
    gzip -9n "$1"/share/man/man6/*
    desktop-file-validate "$1"/share/applications/*.desktop
    validate_metainfo "$1"/share/metainfo/*.xml
}

make_deb() {
    local scratch=$1 version=$2 root=$1/deb architecture depends
    install_for_linux "$root/usr"
    cat LICENSE assets/licences/* packaging/libraries.txt >"$root/usr/share/doc/meatslicer/copyright"
    architecture=$(dpkg --print-architecture)
    mkdir "$root/DEBIAN" "$scratch/debian"
    touch "$scratch/debian/control" # dpkg-shlibdeps will not start without one.
    depends=$(cd "$scratch" && dpkg-shlibdeps -O "$root"/usr/bin/*)
    # SDL opens the X11 libraries and the recommended ones by name, so dpkg-shlibdeps cannot see them.
    cat >"$root/DEBIAN/control" <<CONTROL
Package: meatslicer
Version: $version
Architecture: $architecture
Maintainer: MeatSlicer contributors
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}, libx11-6, libxext6, libxcursor1, libxfixes3, libxi6, libxrandr2, libxss1
Recommends: libpulse0, libgl1, libudev1, libdbus-1-3
Section: games
Priority: optional
Description: arena roguelite in an endless slaughterhouse
 Fight down floor after floor with 16 weapons and 82 stacking items.
CONTROL
    dpkg-deb --root-owner-group -Zgzip --build "$root" "dist/meatslicer_${version}_$architecture.deb"
}

make_tarball() {
    local scratch=$1 name
    name=meatslicer-$2-linux-$(uname -m)
    install_for_linux "$scratch/$name"
    ln -s bin/meatslicer "$scratch/$name/MeatSlicer"
    tar --create --gzip --owner=0 --group=0 --directory "$scratch" --file "dist/$name.tar.gz" "$name"
}

# package_for_linux SCRATCH VERSION
package_for_linux() {
    install_missing "${build_packages[@]}" "${linux_packaging_packages[@]}"
    provide_libraries portable
    build portable meatslicer meatslicer-sim
    make_deb "$@"
    make_tarball "$@"
}
