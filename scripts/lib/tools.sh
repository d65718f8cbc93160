# shellcheck shell=bash disable=SC2154
# Each need_* function puts a tool on PATH: the machine's own if it will do, else a cached one.

emscripten_version=4.0.9

need_compiler() {
    have "${CXX:-c++}" || system_packages "a C++20 compiler" g++
    need_icu
}

# Files that aren't UTF-8 are read by ICU. CMake looks for it in ICU_ROOT too.
need_icu() {
    [[ -n ${ICU_ROOT:-} ]] || "${CXX:-c++}" -E -x c++ - <<<'#include <unicode/ucsdet.h>' &>/dev/null &&
        return
    if ! can_install && from_conda icu icu; then
        export ICU_ROOT=$cache/tools/icu
    else
        system_packages ICU libicu-dev
    fi
}

# from_conda NAME PACKAGE...: fails where there is no conda.
from_conda() {
    local name=$1
    shift
    [[ -e $cache/tools/$name/.complete ]] || conda_program >/dev/null || return
    cached "tools/$name" "Fetching $*" conda_prefix "$@" || return
    export PATH=$cache/tools/$name/bin:$PATH
}

need_cmake() {
    have_version 3.25 cmake --version || from_conda cmake cmake ||
        system_packages "CMake 3.25" cmake
    have ninja || from_conda ninja ninja || system_packages Ninja ninja-build
}

need_node() {
    have_version 20.19 node --version && have npm && return
    from_conda node nodejs=22 || fail "Node.js 20.19 or later is missing. See https://nodejs.org"
}

need_node_modules() {
    need_node
    cmp -s "$root/package-lock.json" "$root/node_modules/.installed" && return
    say "Installing the npm packages"
    (cd "$root" && quietly npm ci --prefer-offline --no-audit --no-fund)
    cp "$root/package-lock.json" "$root/node_modules/.installed"
}

fetch_emsdk() {
    quietly git clone --depth 1 https://github.com/emscripten-core/emsdk.git "$1" &&
        quietly "$1/emsdk" install "$emscripten_version" &&
        quietly "$1/emsdk" activate "$emscripten_version"
}

# Call this in a subshell: it puts Emscripten's own clang, node and python first on PATH.
need_emscripten() {
    have_version "$emscripten_version" emcc --version && return
    if from_conda emscripten "emscripten=$emscripten_version"; then
        # The Binaryen that conda-forge pins is too old for this Emscripten's optimised links.
        cached tools/binaryen "Fetching binaryen=121" conda_prefix binaryen=121
        export EM_BINARYEN_ROOT=$cache/tools/binaryen
        export CONDA_PREFIX=$cache/tools/emscripten
    else
        cached tools/emsdk "Fetching Emscripten $emscripten_version" fetch_emsdk
        # shellcheck disable=SC1091
        EMSDK_QUIET=1 source "$cache/tools/emsdk/emsdk_env.sh"
    fi
}

# Call this in a subshell: it puts another clang first on PATH.
# From version 22 clang-tidy passes over system headers, which makes it several times quicker.
need_linters() {
    from_conda linters-22 clang-tools=22 clangxx=22 shellcheck actionlint && return
    have_version 19 clang-tidy --version && have clang-format && have shellcheck && return
    fail "the linters are missing. Install micromamba, or clang-tools 19 or later and ShellCheck."
}

need_python_linters() {
    from_conda python-linters ruff mypy || { have ruff && have mypy; } ||
        fail "Ruff and mypy are missing. Install micromamba, or those two."
}

can_install() { ((EUID == 0)) && have apt-get; }

# wanted WHAT PACKAGE...: like system_packages, for what the tests can go on without.
wanted() {
    if can_install; then
        system_packages "$@"
    else
        say "Going on without $1. To add it, run: sudo apt-get install ${*:2}"
    fi
}

need_xmllint() {
    have xmllint || { ! can_install && from_conda xmllint libxml2; } || wanted xmllint libxml2-utils
}

have_font() { have fc-list && [[ -n $(fc-list ":charset=$1") ]]; }

# The tests find the browsers on PATH, or by CHROMIUM and FIREFOX.
need_browsers() {
    [[ -n ${CHROMIUM:-} ]] || have chromium || have chromium-browser || have google-chrome ||
        system_packages Chromium chromium
    [[ -n ${FIREFOX:-} ]] || have firefox-esr || have firefox || wanted Firefox firefox-esr
    [[ $(uname) == Linux ]] || return 0
    # Chinese, Devanagari and emoji.
    { have_font 4e2d && have_font 0915 && have_font 1f994; } || wanted "fonts for other scripts" \
        fontconfig fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
}

# Safari's engine, and a display for it. The tests find the driver on PATH, or by WEBKIT_DRIVER.
need_webkit() {
    { [[ -n ${WEBKIT_DRIVER:-} ]] || have WebKitWebDriver; } && have Xvfb && return
    wanted "Safari's engine" webkit2gtk-driver xvfb
}
