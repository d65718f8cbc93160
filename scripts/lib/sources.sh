# shellcheck shell=bash disable=SC2154
# Fetches the source of a library into $cache/sources/NAME: Debian's signed source package where
# apt is at hand, and upstream's repository at a fixed revision elsewhere.

# source_of NAME: prints Debian's package, its suite, upstream's repository and the revision.
source_of() {
    case $1 in
    sdl2) echo libsdl2 trixie libsdl-org/SDL 2359383fc187386204c3bb22de89655a494cd128 ;;
    imgui) echo imgui forky ocornut/imgui 45acd5e0e82f4c954432533ae9985ff0e1aad6d5 ;;
    libxml2) echo libxml2 trixie-backports GNOME/libxml2 c94eb0210183b9d7cb43f8e7fddc6be55843ef49 ;;
    catch2) echo catch2 trixie catchorg/Catch2 fa43b77429ba76c462b1898d6cd2f2d7a9416b14 ;;
    cli11) echo cli11 trixie CLIUtils/CLI11 v2.4.1 ;;
    utf8proc) echo utf8proc trixie JuliaStrings/utf8proc v2.9.0 ;;
    *) fail "there is no library called $1" ;;
    esac
}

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

# fetch_from_debian PACKAGE SUITE FOLDER
fetch_from_debian() {
    local package=$1 suite=$2 folder=$3
    have apt-get || return 1
    cached "apt/$suite" "Reading Debian's list of sources ($suite)" list_debian_sources "$suite" ||
        return
    mkdir -p "$folder/.download"
    if ! (cd "$folder/.download" &&
        quietly private_apt "$cache/apt/$suite" source --download-only --tar-only "$package"); then
        # Debian drops superseded versions, so a stale list must not be used again.
        rm -rf "$cache/apt/$suite"
        return 1
    fi
    tar -xf "$folder"/.download/*.orig.tar.?z -C "$folder" --strip-components=1 --no-same-owner &&
        rm -rf "$folder/.download"
}

# fetch_from_upstream REPOSITORY REVISION FOLDER
fetch_from_upstream() {
    rm -rf "$3"
    git init -q "$3" &&
        git -C "$3" fetch -q --depth 1 "https://github.com/$1.git" "$2" &&
        git -C "$3" checkout -q FETCH_HEAD
}

# fetch_source NAME FOLDER
fetch_source() {
    local package suite repository revision
    read -r package suite repository revision <<<"$(source_of "$1")"
    fetch_from_debian "$package" "$suite" "$2" ||
        fetch_from_upstream "$repository" "$revision" "$2" ||
        fail "could not fetch $1 from Debian or from GitHub. Check the network and run this again."
}

need_source() { cached "sources/$1" "Fetching the source of $1" fetch_source "$1"; }
