# shellcheck shell=bash
# What the commands in tools/ share: finding the project, installing packages, and building.

project_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Libraries and toolchains that every checkout shares. CMakePresets.json looks here.
export MEATSLICER_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/meatslicer

# Debian's names. The lists are read by the scripts that source this one.
# shellcheck disable=SC2034
{
    build_packages=(g++ cmake ninja-build ccache pkg-config libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev
        libsdl2-ttf-dev libvorbis-dev nlohmann-json3-dev rapidjson-dev libutf8proc-dev libpng-dev
        libturbojpeg0-dev libfmt-dev libcli11-dev zlib1g-dev catch2)
    test_packages=(python3 python3-numpy python3-scipy python3-pil python3-soundfile python3-mido python3-tqdm
        python3-matplotlib xvfb xauth xdotool openbox x11-xkb-utils x11-utils libgl1 libgl1-mesa-dri locales)
    lint_packages=(git clang clang-format clang-tidy-22 libclang-rt-dev flake8 mypy shellcheck)
    linux_packaging_packages=(dpkg-dev desktop-file-utils appstream)
    windows_packaging_packages=(dpkg-dev g++-mingw-w64-x86-64-posix libz-mingw-w64-dev nsis zip)
    wine_packages=(wine wine64)
}

oldest_sdl=2.24

refuse() {
    echo "$*" >&2
    exit 2
}

# Debian's modules belong to the system's Python, which need not be first on the path.
python=$(command -v /usr/bin/python3 || command -v python3 || echo python3)
export python

name_packages_and_go_on() {
    echo "This system has no apt, so nothing was installed. If the next step fails, install these (Debian's names):"
    echo "  $*"
    echo "Fedora: gcc-c++ cmake ninja-build SDL2-devel SDL2_image-devel SDL2_mixer-devel SDL2_ttf-devel libvorbis-devel"
    echo "        json-devel rapidjson-devel utf8proc-devel libpng-devel turbojpeg-devel fmt-devel cli11-devel zlib-devel"
    echo "        catch-devel"
    echo "Arch: cmake ninja pkgconf sdl2-compat sdl2_image sdl2_mixer sdl2_ttf libvorbis nlohmann-json rapidjson"
    echo "      libutf8proc libpng libjpeg-turbo fmt cli11 zlib catch2"
}

# Says so before anything is installed. Silent while apt has no lists.
refuse_an_old_system() {
    local installed offered
    # Asking apt takes longer than starting the game.
    installed=$(dpkg-query --show --showformat='${Version}\n' libsdl2-dev 2>/dev/null | sort -u) || true
    dpkg --compare-versions "$installed" ge "$oldest_sdl" && return
    offered=$(LC_ALL=C apt-cache policy libsdl2-dev | awk '$1 == "Candidate:" && $2 != "(none)" { print $2 }')
    if [[ -n $offered ]] && dpkg --compare-versions "$offered" lt "$oldest_sdl"; then
        refuse "This system has SDL ${offered%%[+-]*}, and building needs $oldest_sdl or later, so nothing was installed.
Play from the tarball (meatslicer-*-linux-*.tar.gz) or the .deb, which hold their own SDL.
tools/package makes both on Debian 12 or later."
    fi
}

install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        name_packages_and_go_on "$@" >&2
        return
    fi
    refuse_an_old_system
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query --show --showformat='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing with apt: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            refuse "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}"
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    refuse_an_old_system
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

cores() {
    getconf _NPROCESSORS_ONLN
}

# build PRESET [TARGET...]
build() (
    local preset=$1
    shift
    cd "$project_root" || exit
    # Paths relative to the checkout let every clone share one compiler cache.
    export CCACHE_BASEDIR=$project_root CCACHE_NOHASHDIR=1
    if [[ ! -f build/$preset/build.ninja ]]; then
        cmake --preset "$preset" --log-level=WARNING -DMEATSLICER_WERROR="${CI:-OFF}" || exit
    fi
    cmake --build --preset "$preset" --parallel "$(cores)" ${1:+--target "$@"}
) >&2
