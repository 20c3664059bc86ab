# shellcheck shell=bash disable=SC2154
# Builds the libraries that go inside a package, from the distribution's source packages, into a cache outside the tree.
# They are static and hold only what the game calls. On Linux, SDL opens the desktop's own X11, Wayland, libdecor and
# sound libraries when it starts. Source system.sh first.

# In the order that they need one another: a source package, then its CMake options.
library_recipes=(
    "libsdl2 -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF -DSDL_RPATH=OFF -DSDL_SNDIO=OFF -DSDL_JACK=OFF
        -DSDL_NAS=OFF -DSDL_ESD=OFF -DSDL_LIBSAMPLERATE=OFF"
    "libogg -DINSTALL_DOCS=OFF"
    "libvorbis"
    "libwebp -DWEBP_BUILD_ANIM_UTILS=OFF -DWEBP_BUILD_CWEBP=OFF -DWEBP_BUILD_DWEBP=OFF -DWEBP_BUILD_GIF2WEBP=OFF
        -DWEBP_BUILD_IMG2WEBP=OFF -DWEBP_BUILD_VWEBP=OFF -DWEBP_BUILD_WEBPINFO=OFF -DWEBP_BUILD_WEBPMUX=OFF
        -DWEBP_BUILD_LIBWEBPMUX=OFF -DWEBP_BUILD_EXTRAS=OFF"
    "freetype -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_BZIP2=ON -DFT_DISABLE_PNG=ON -DFT_DISABLE_HARFBUZZ=ON
        -DFT_DISABLE_BROTLI=ON"
    "libpng1.6 -DPNG_SHARED=OFF -DPNG_EXECUTABLES=OFF -DPNG_TESTS=OFF"
    "libjpeg-turbo -DENABLE_SHARED=OFF -DWITH_SIMD=OFF"
    "libsdl2-image -DSDL2IMAGE_VENDORED=OFF -DSDL2IMAGE_DEPS_SHARED=OFF -DSDL2IMAGE_SAMPLES=OFF
        -DSDL2IMAGE_BACKEND_STB=OFF -DSDL2IMAGE_WEBP=ON -DSDL2IMAGE_SVG=OFF"
    "libsdl2-mixer -DSDL2MIXER_VENDORED=OFF -DSDL2MIXER_DEPS_SHARED=OFF -DSDL2MIXER_SAMPLES=OFF -DSDL2MIXER_CMD=OFF
        -DSDL2MIXER_VORBIS=VORBISFILE -DSDL2MIXER_FLAC=OFF -DSDL2MIXER_MOD=OFF -DSDL2MIXER_MP3=OFF -DSDL2MIXER_MIDI=OFF
        -DSDL2MIXER_OPUS=OFF -DSDL2MIXER_VORBIS_VORBISFILE_SHARED=OFF"
    "libsdl2-ttf -DSDL2TTF_VENDORED=OFF -DSDL2TTF_HARFBUZZ=OFF -DSDL2TTF_SAMPLES=OFF"
    "utf8proc"
    "fmtlib -DFMT_TEST=OFF -DFMT_DOC=OFF"
    "cli11 -DCLI11_BUILD_TESTS=OFF -DCLI11_BUILD_EXAMPLES=OFF -DCLI11_BUILD_DOCS=OFF"
    "nlohmann-json3 -DJSON_BuildTests=OFF"
    "rapidjson -DRAPIDJSON_BUILD_DOC=OFF -DRAPIDJSON_BUILD_EXAMPLES=OFF -DRAPIDJSON_BUILD_TESTS=OFF"
    "catch2 -DCATCH_BUILD_STATIC_LIBRARY=ON -DCATCH_INSTALL_DOCS=OFF"
)

# apt-get, with the distribution's own archives read as source archives. The system's lists are left alone.
apt_get_sources() {
    local work=$1
    shift
    apt-get -qq -o Dir::Etc::sourcelist="$work/sources.list" -o Dir::Etc::sourceparts=- -o Dir::Cache="$work" \
        -o Dir::State::lists="$work/lists" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_source_archives() {
    local work=$1
    mkdir -p "$work/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' \
        "Origin: $(dpkg-vendor --query Vendor)" | sort -u >"$work/sources.list"
    [[ -s $work/sources.list ]] || refuse "apt lists none of this distribution's archives. Run: apt-get update"
    apt_get_sources "$work" update
}

# build_library WORK PREFIX PACKAGE [CMAKE OPTION...]
build_library() {
    local work=$1 prefix=$2 package=$3
    shift 3
    mkdir -p "$work/$package" "$prefix/licences"
    cd "$work/$package" || return
    apt_get_sources "$work" source --download-only "$package"
    dpkg-source --no-check --extract ./*.dsc source
    cmake -S source -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
        -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR:PATH=lib \
        -DCMAKE_PREFIX_PATH="$prefix" "$@"
    cmake --build build --parallel "$(cores)" --target install
    {
        echo "$package $(dpkg-parsechangelog -l source/debian/changelog -S Version)"
        echo
        cat source/debian/copyright
    } >"$prefix/licences/$package.txt"
}

# Changes with the recipe, and when the system takes an update to the same library.
library_stamp() {
    # shellcheck disable=SC2016
    dpkg-query --show --showformat='${source:Package} ${source:Version}\n' | awk -v name="$1" '$1 == name' | sort -u
    echo "$*"
    declare -f build_library
}

# provide_libraries PRESET [CMAKE OPTION...] fills the folder in which that preset looks.
provide_libraries() (
    local prefix=$MEATSLICER_CACHE/$1 work recipe words stamp
    shift
    mkdir -p "$prefix/stamps"
    exec {lock}>"$prefix/lock"
    flock "$lock"
    work=$(mktemp -d)
    trap 'status=$?; ((status == 0)) || tail -n 40 "$work/log"; rm -rf "$work"' EXIT
    touch "$work/log"
    for recipe in "${library_recipes[@]}"; do
        read -r -a words <<<"${recipe//$'\n'/ }"
        stamp=$(library_stamp "${words[@]}")
        [[ -f $prefix/stamps/${words[0]} && $(<"$prefix/stamps/${words[0]}") == "$stamp" ]] && continue
        [[ -f $work/sources.list ]] || list_source_archives "$work"
        echo "Building ${words[0]} into $prefix"
        (build_library "$work" "$prefix" "${words[@]}" "$@") >"$work/log" 2>&1
        echo "$stamp" >"$prefix/stamps/${words[0]}"
    done
) >&2

# copy_licences PRESET FOLDER [INSTALLED PACKAGE...] gives the terms of the libraries, and of these parts of the system.
copy_licences() {
    local folder=$2 package
    mkdir -p "$folder"
    cp "$MEATSLICER_CACHE/$1"/licences/*.txt "$folder"
    rm "$folder/catch2.txt" # Only the tests hold it.
    cp "$project_root/packaging/libraries.txt" "$folder/README.txt"
    shift 2
    for package in "$@"; do
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
    done
    # The notices point to these texts, which only Debian's family has.
    grep -ohE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$folder"/* | sort -u | while read -r text; do
        cp "$text" "$folder/$(basename "$text").txt"
    done
}
