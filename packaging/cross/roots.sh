# shellcheck shell=bash
# Prepares the libraries that the core and its tests need on another platform, from Debian's archive.

prepare_arm() {
    local root=build/roots/Linux-aarch64
    install "g++-aarch64-linux-gnu qemu-user mmdebstrap"
    [[ ! -d $root ]] || return 0
    rm -rf "$root.part"
    mkdir -p build/roots
    mmdebstrap --quiet --variant=extract --arch=arm64 "$(debian_release)" "$root.part" \
        --include=libstdc++-12-dev,qt6-base-dev,libhwy-dev,libfmt-dev,nlohmann-json3-dev,libfast-float-dev
    mv "$root.part" "$root"
}

# Takes a folder to unpack into, then Debian's names. Leaves the system's own package lists alone.
unpack_sources() {
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=/dev/null" -o "Dir::Etc::SourceParts=$1/apt"
        -o "Dir::State::Lists=$1/apt/lists" -o "Dir::Cache=$1/apt" -o "APT::Sandbox::User=$(id -un)")
    mkdir -p "$1/apt/lists/partial"
    sed 's/^Types:.*/Types: deb-src/' /etc/apt/sources.list.d/debian.sources >"$1/apt/debian.sources"
    "${apt[@]}" update
    (cd "$1" && "${apt[@]}" source "${@:2}" >/dev/null)
}

# Takes the root, a source folder, then CMake's options.
build_for_windows() {
    cmake -S "$2" -B "$2/build" -G Ninja --log-level=WARNING --toolchain "$PWD/packaging/cross/windows.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
        -DCMAKE_INSTALL_PREFIX="$1" "${@:3}"
    cmake --build "$2/build" --parallel "$(getconf _NPROCESSORS_ONLN)"
    cmake --install "$2/build" >/dev/null
}

# Debian has no Qt for Windows, so Qt Core and Qt Test are built here. That takes a few minutes, once.
prepare_windows() {
    local root=$PWD/build/roots/Windows-x86_64 sources=$PWD/build/roots/sources
    install "g++-mingw-w64-x86-64-posix wine wine64 dpkg-dev"
    [[ ! -d $root/include/nlohmann ]] || return 0
    unpack_sources "$sources" qt6-base highway fmtlib
    build_for_windows "$root" "$sources"/highway-*/ -DHWY_ENABLE_CONTRIB=OFF -DHWY_ENABLE_EXAMPLES=OFF \
        -DHWY_ENABLE_TESTS=OFF
    cp -r "$sources"/highway-*/hwy/contrib "$root/include/hwy"
    build_for_windows "$root" "$sources"/fmtlib-*/ -DFMT_TEST=OFF -DFMT_DOC=OFF
    build_for_windows "$root" "$sources"/qt6-base-*/ -DFEATURE_{gui,widgets,network,sql,xml,dbus,concurrent}=OFF \
        -DFEATURE_pkg_config=OFF
    mkdir -p "$root/share/cmake"
    cp -r /usr/share/cmake/nlohmann_json /usr/lib/cmake/FastFloat "$root/share/cmake"
    cp -r /usr/include/{fast_float,nlohmann} "$root/include"
}

# Otherwise two tests would set Wine up at once, and its services would hold the first one's output open.
start_wine() {
    export WINEPREFIX=$PWD/build/roots/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    mkdir -p "$WINEPREFIX"
    wineserver --persistent=900 >/dev/null 2>&1 || true
    wineboot --init >/dev/null 2>&1
}
