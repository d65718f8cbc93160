# shellcheck shell=bash disable=SC2154
# The builds that the scripts share. Sourcing this file brings in the other three.

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=scripts/lib/sources.sh
source "$root/scripts/lib/sources.sh"
# shellcheck source=scripts/lib/tools.sh
source "$root/scripts/lib/tools.sh"

if have ccache; then
    # Relative paths let clones share their objects. Depend mode spares a miss the preprocessor.
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
    export CCACHE_DEPEND=1
fi

# configure PRESET [WRAPPER]
configure() {
    [[ $root/build/$1/build.ninja -nt $root/CMakePresets.json ]] && return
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
    configure web emcmake || exit
    say "Building WebAssembly: $* (the first link takes a few minutes)"
    cmake --build "$root/build/web" -j "$jobs" --target "$@"
)

# page_target [--quick]: the quick link is larger, and takes seconds instead of a minute.
page_target() {
    case ${1:-} in
    '') echo page ;;
    --quick) echo page_quick ;;
    *) fail "unknown option '$1'. The only one is --quick." ;;
    esac
}

# build_site [--quick]
build_site() {
    local page
    page=$(page_target "$@") || return
    need_node_modules
    build_native native shipped_decks || return
    build_wasm "$page" || return
    say "Assembling build/site"
    (cd "$root" && node scripts/site/first_part.js "$page" && node scripts/site/build.js "$page")
}

# build_packages [--quick]
build_packages() {
    build_site "$@"
    say "Packaging"
    (cd "$root" && node scripts/site/package.js "$(page_target "$@")")
}
