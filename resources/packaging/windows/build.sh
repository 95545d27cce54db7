#!/usr/bin/env bash
# Configures a cross build for Windows in BUILD/windows: of the engine alone, or of the editor too. First it builds the
# libraries and tools that have CMake projects of their own, once, in the user's cache. ./dev installs what this needs.
set -euo pipefail

part=${1:?usage: build.sh engine|editor BUILD}
build=${2:?usage: build.sh engine|editor BUILD}
root=$(readlink -f "$(dirname "$0")/../../..")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/orbsmith
prefix=$cache/windows
cross=(-G Ninja --toolchain "$root/app/player/standalone/mingw.cmake" -DCMAKE_BUILD_TYPE=Release --no-warn-unused-cli)
zlib=(-DZLIB_INCLUDE_DIR=/usr/x86_64-w64-mingw32/include -DZLIB_LIBRARY=/usr/x86_64-w64-mingw32/lib/libz.a)

# A build that was interrupted goes on from where it was.
build_package() {
    local package=$1 folder=$prefix/building/$1
    [[ ! -f $prefix/built/$package ]] || return 0
    "$root/app/player/standalone/fetch_sources.sh" "$cache/sources" "$package"
    echo "Building $package for Windows"
    [[ -f $folder/build.ninja ]] || cmake -S "$cache/sources/$package" -B "$folder" "${cross[@]}" -Wno-dev \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG' -DBUILD_TESTING=OFF "${@:2}"
    cmake --build "$folder" --parallel "$(nproc)"
    cmake --install "$folder" --strip >/dev/null
    mkdir -p "$prefix/built"
    touch "$prefix/built/$package"
    rm -rf "$folder"
}

"$root/app/player/standalone/fetch_sources.sh" "$cache/sources" brotli libzstd
build_package catch2 -DCATCH_BUILD_STATIC_LIBRARY=ON -DCATCH_BUILD_TESTING=OFF -DCATCH_INSTALL_DOCS=OFF
build_package libzip "${zlib[@]}" -DBUILD_{DOC,EXAMPLES,REGRESS,SHARED_LIBS,TOOLS}=OFF \
    -DENABLE_{BZIP2,COMMONCRYPTO,GNUTLS,LZMA,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,ZSTD}=OFF

options=(-DORBSMITH_LIBRARY_SOURCES="$cache/sources" -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_{C,CXX}_FLAGS_RELEASE=-O2 -DORBSMITH_EDITOR=OFF)
if [[ $part == editor ]]; then
    # Qt's tools, such as moc, are the system's own, and have the same version as Debian's source.
    host_qt=(-DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake")
    # Direct2D is never used, but Qt's plugin for Windows does not link without it.
    build_package qt6-base "${host_qt[@]}" -DBUILD_WITH_PCH=ON -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DINPUT_opengl=no \
        -DFEATURE_{concurrent,dbus,network,pkg_config,printsupport,sql,system_zlib,tabletevent,vulkan,xml}=OFF
    # An export for the web translates shaders with these two.
    build_package glslang -DCMAKE_EXE_LINKER_FLAGS=-static -DENABLE_{CTEST,HLSL,OPT,SPVREMAPPER}=OFF
    build_package spirv-cross -DCMAKE_EXE_LINKER_FLAGS=-static -DSPIRV_CROSS_ENABLE_{C_API,TESTS}=OFF
    "$root/app/player/standalone/fetch_sources.sh" "$cache/sources" qscintilla2
    options+=("${host_qt[@]}" -DORBSMITH_EDITOR=ON)
fi
if [[ ${ORBSMITH_PRESET:-} == strict ]]; then
    options+=(-DCMAKE_COMPILE_WARNING_AS_ERROR=ON)
fi

# Exports take the same players as on Linux.
mkdir -p "$build/share/orbsmith/players" "$build/windows/bin/share/orbsmith"
ln -sfn "$build/share/orbsmith/players" "$build/windows/bin/share/orbsmith/players"
cmake -S "$root" -B "$build/windows" "${cross[@]}" "${zlib[@]}" "${options[@]}" -DCMAKE_CROSSCOMPILING_EMULATOR=wine
