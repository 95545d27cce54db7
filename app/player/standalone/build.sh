#!/usr/bin/env bash
# Builds the standalone player for web, linux or windows, and puts it among the built-in files of the build folder.
# Sources and Emscripten are kept in the user's cache. ./dev players installs the Debian packages that this needs.
set -euo pipefail

target=${1:?usage: build.sh TARGET BUILD}
build=${2:?usage: build.sh TARGET BUILD}
here=$(dirname "$(readlink -f "$0")")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/orbsmith

# An environment counts only once it is complete.
from_conda_forge() {
    if [[ ! -f $cache/$1/complete ]]; then
        echo "Installing $2"
        micromamba create --quiet --yes --prefix "$cache/$1" --override-channels --channel conda-forge "$2"
        touch "$cache/$1/complete"
    fi
}

# Debian 12's Emscripten is too old for C++20's ranges.
use_emscripten() {
    if command -v emcc >/dev/null && (($(emcc -dumpversion | cut -d. -f1) >= 4)); then
        return
    fi
    if [[ ! -f $cache/binaryen/complete ]] && ! command -v micromamba >/dev/null; then
        echo "The web player needs Emscripten 4. Put its emcc on the PATH, or install micromamba, which can fetch it." >&2
        exit 1
    fi
    from_conda_forge emscripten emscripten=4.0.9
    from_conda_forge binaryen 'binaryen>=121' # The one that comes with Emscripten fails to link at -Os.
    export PATH=$cache/emscripten/bin:$PATH
    export EM_CONFIG=$cache/emscripten/config EM_CACHE=$cache/emscripten/cache
    printf '%s\n' "LLVM_ROOT = '$cache/emscripten/bin'" "BINARYEN_ROOT = '$cache/binaryen'" \
        "NODE_JS = '$cache/emscripten/bin/node'" >"$EM_CONFIG"
}

configure=(cmake)
options=(-DORBSMITH_LIBRARY_SOURCES="$cache/sources" -DORBSMITH_PLAYER_FOLDER="$build/share/orbsmith/players/$target")
case $target in
web)
    use_emscripten
    configure=(emcmake cmake)
    ;;
windows)
    options+=(--toolchain "$here/mingw.cmake")
    ;;
esac
if [[ ${ORBSMITH_PRESET:-} == strict ]]; then
    options+=(-DCMAKE_COMPILE_WARNING_AS_ERROR=ON)
fi

"$here/fetch_sources.sh" "$cache/sources"
if [[ ! -f $build/players/$target/build.ninja || -v ORBSMITH_PRESET ]]; then
    "${configure[@]}" -S "$here/../../.." -B "$build/players/$target" -G Ninja "${options[@]}"
fi
cmake --build "$build/players/$target" --parallel "$(nproc)"
