# shellcheck shell=bash disable=SC2154
# Fetches the source of a library into the cache: Debian's signed source package where apt is at
# hand and has the tested version, and upstream's repository at a fixed revision otherwise.

# source_of NAME: prints the tested version, Debian's package and suite, and upstream's repository
# and its revision of that version.
source_of() {
    case $1 in
    sdl2) echo 2.32.4 libsdl2 trixie libsdl-org/SDL 2359383fc187386204c3bb22de89655a494cd128 ;;
    imgui) echo 1.92.2b imgui forky ocornut/imgui 45acd5e0e82f4c954432533ae9985ff0e1aad6d5 ;;
    libxml2) echo 2.15.4 libxml2 trixie-backports GNOME/libxml2 v2.15.4 ;;
    catch2) echo 3.7.1 catch2 trixie catchorg/Catch2 fa43b77429ba76c462b1898d6cd2f2d7a9416b14 ;;
    cli11) echo 2.4.1 cli11 trixie CLIUtils/CLI11 v2.4.1 ;;
    utf8proc) echo 2.9.0 utf8proc trixie JuliaStrings/utf8proc v2.9.0 ;;
    snowball) echo 2.2.0 snowball trixie snowballstem/snowball v2.2.0 ;;
    zlib) echo 1.3.1 zlib trixie madler/zlib v1.3.1 ;;
    json) echo 3.11.3 nlohmann-json3 trixie nlohmann/json v3.11.3 ;;
    *) fail "there is no library called $1" ;;
    esac
}

tested_version() { source_of "$1" | cut -d' ' -f1; }
source_folder() { echo "$cache/sources/$1-$(tested_version "$1")"; }

# private_apt FOLDER ARGUMENT...: apt-get on lists of our own, so the system's stay as they are.
private_apt() {
    local state=$1
    shift
    apt-get -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/none" \
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" \
        -o "APT::Sandbox::User=$(id -un)" -o APT::Update::Error-Mode=any "$@"
}

# list_debian_sources SUITE FOLDER
list_debian_sources() {
    local suite=$1 state=$2 keyring=/usr/share/keyrings/debian-archive-keyring.gpg mirror
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' |
        grep -E '/debian/?$' | sed -n 1p)
    [[ -n $mirror && -e $keyring ]] || return 1
    mkdir -p "$state"/{none,lists/partial,cache/archives/partial}
    echo "deb-src [signed-by=$keyring] $mirror $suite main" >"$state/sources.list"
    quietly private_apt "$state" update
}

# download_from_debian PACKAGE SUITE FOLDER
download_from_debian() {
    local package=$1 suite=$2 folder=$3
    have apt-get || return 1
    cached "apt/$suite" "Reading Debian's list of sources ($suite)" list_debian_sources "$suite" ||
        return
    if ! (cd "$folder" &&
        quietly private_apt "$cache/apt/$suite" source --download-only --tar-only "$package"); then
        # Debian drops superseded versions, so a stale list must not be used again.
        rm -rf "$cache/apt/$suite"
        return 1
    fi
}

# upstream_version ARCHIVE: 1.92.2b for imgui_1.92.2b+ds.orig.tar.xz.
upstream_version() {
    basename "$1" | sed -E 's/^[^_]*_//; s/\.orig\.tar.*//; s/.*\+really//; s/[+~.](ds|dfsg).*//'
}

# fetch_from_upstream REPOSITORY REVISION FOLDER
fetch_from_upstream() {
    git init -q "$3" &&
        GIT_TERMINAL_PROMPT=0 git -C "$3" fetch -q --depth 1 "https://github.com/$1.git" "$2" &&
        git -C "$3" checkout -q FETCH_HEAD
}

# fetch_source NAME FOLDER: also writes the version that it got to FOLDER/.version.
fetch_source() {
    local name=$1 folder=$2 tested package suite repository revision archive version=
    read -r tested package suite repository revision <<<"$(source_of "$name")"
    mkdir -p "$folder/.download"
    if download_from_debian "$package" "$suite" "$folder/.download"; then
        archive=$(echo "$folder"/.download/*.orig.tar.?z)
        version=$(upstream_version "$archive")
    fi
    if [[ $version != "$tested" ]] && fetch_from_upstream "$repository" "$revision" "$folder"; then
        version=$tested
    elif [[ -n $version ]]; then
        tar -xf "$archive" -C "$folder" --strip-components=1 --no-same-owner || return
    else
        fail "could not fetch $name from Debian or GitHub. Check the network and run this again."
    fi
    rm -rf "$folder/.download" "$folder/.git"
    echo "$version" >"$folder/.version"
}

# need_source NAME
need_source() {
    local folder tested
    tested=$(tested_version "$1") || return
    folder=$(source_folder "$1")
    cached "${folder#"$cache"/}" "Fetching the source of $1" fetch_source "$1" || return
    [[ $(<"$folder/.version") == "$tested" ]] ||
        warn "building Debian's $1 $(<"$folder/.version"), since the tested $tested could not be" \
            "fetched. Delete $folder to try again."
}
