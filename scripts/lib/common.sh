# shellcheck shell=bash
# What every script shares: the project's paths, its messages and the user cache.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${TWENTY_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/twenty-questions}
jobs=${TWENTY_JOBS:-$(getconf _NPROCESSORS_ONLN)}
export root cache jobs

say() { printf '==> %s\n' "$*" >&2; }
warn() { printf 'warning: %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local log status=0
    log=$(mktemp)
    "$@" >"$log" 2>&1 || status=$?
    ((status == 0)) || tail -n 60 "$log" >&2
    rm -f "$log"
    return "$status"
}

# cached NAME MESSAGE COMMAND...: has COMMAND fill the folder $cache/NAME, given as its last
# argument, unless that was done before. A folder counts only once it is marked complete, so an
# interrupted run is simply started again.
cached() {
    local folder=$cache/$1 message=$2
    shift 2
    [[ -e $folder/.complete ]] && return
    mkdir -p "$(dirname "$folder")"
    (
        if have flock; then flock 9; fi
        [[ -e $folder/.complete ]] && exit
        say "$message"
        rm -rf "$folder"
        "$@" "$folder" 9>&- || exit
        touch "$folder/.complete"
    ) 9>"$folder.lock"
}

# system_packages WHAT PACKAGE...: installs Debian packages as root, or else names the command.
system_packages() {
    local what=$1
    shift
    if ! have apt-get; then
        fail "$what is missing. Install it with your package manager (Debian's names: $*)."
    elif ((EUID != 0)); then
        fail "$what is missing. Run: sudo apt-get install $*"
    fi
    say "Installing $what"
    quietly apt-get update
    DEBIAN_FRONTEND=noninteractive quietly apt-get install -y --no-install-recommends "$@"
}

conda_program() {
    local program
    for program in micromamba mamba conda; do
        if have "$program"; then
            echo "$program"
            return
        fi
    done
    return 1
}

# conda_prefix PACKAGE... FOLDER
conda_prefix() {
    quietly "$(conda_program)" create -y -p "${*: -1}" --override-channels -c conda-forge \
        "${@:1:$#-1}"
}

# have_version MINIMUM COMMAND...: is the first version that COMMAND prints at least MINIMUM?
have_version() {
    local minimum=$1 found
    shift
    have "$1" || return 1
    found=$("$@" 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)+' | sed -n 1p) || return 1
    [[ $(printf '%s\n' "$minimum" "$found" | sort -V | sed -n 1p) == "$minimum" ]]
}
