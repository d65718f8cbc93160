# shellcheck shell=bash disable=SC2154
# The builds that the scripts share. Sourcing this file brings in the other three.

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=scripts/lib/sources.sh
source "$root/scripts/lib/sources.sh"
# shellcheck source=scripts/lib/tools.sh
source "$root/scripts/lib/tools.sh"

if have ccache; then
    # Relative paths let clones share their objects.
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
fi

# configure PRESET [WRAPPER]
configure() {
    [[ -e $root/build/$1/build.ninja ]] && return
    (cd "$root" && ${2:+"$2"} cmake --preset "$1" --log-level=WARNING >/dev/null)
}

# build_native PRESET [TARGET...]
build_native() {
    local preset=$1
    shift
    need_compiler
    need_cmake
    configure "$preset"
    say "Building $preset: ${*:-everything}"
    cmake --build "$root/build/$preset" -j "$jobs" --target "${@:-all}"
}

# build_wasm TARGET...
build_wasm() (
    need_cmake
    need_emscripten
    configure web emcmake
    say "Building WebAssembly: $* (the first link takes a few minutes)"
    cmake --build "$root/build/web" -j "$jobs" --target "$@"
)

# build_site [--quick]: the quick link is larger and slower, and takes seconds instead of a minute.
build_site() {
    local page=page
    [[ ${1:-} == --quick ]] && page=page_quick
    need_node_modules
    build_native native shipped_decks
    build_wasm "$page"
    say "Assembling build/site"
    (cd "$root" && node scripts/site/build.js "$page")
}
