#!/usr/bin/env bash
# Unpacks Debian's sources of the libraries that a player links, and of each PACKAGE, into FOLDER under their packages' names.
# It uses package lists of its own, so it needs no root and leaves the system's lists alone.
set -euo pipefail

folder=${1:?usage: fetch_sources.sh FOLDER [PACKAGE...]}
missing=()
for package in box2d freetype harfbuzz icu libpolyclipping libsdl2 libsdl2-mixer lua5.4 musl pugixml "${@:2}"; do
    [[ -d $folder/$package ]] || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

mkdir -p "$folder"
scratch=$(mktemp -d "$folder/fetch.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch"/{lists/partial,cache}

# shellcheck source=/dev/null
release=$(source /etc/os-release && echo "$VERSION_CODENAME")
# shellcheck disable=SC2016 # apt expands it.
mirror=$(apt-get indextargets --format '$(REPO_URI)' "Codename: $release" | head -n 1)
echo "deb-src ${mirror:?The package lists are empty: run apt-get update} $release main" >"$scratch/sources.list"
apt=(apt-get -qq -o "APT::Sandbox::User=$(id -un)" -o "Dir::Etc::SourceList=$scratch/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch/cache")

"${apt[@]}" update
for package in "${missing[@]}"; do
    echo "Fetching the source of $package"
    mkdir "$scratch/$package"
    (cd "$scratch/$package" && "${apt[@]}" source "$package" >/dev/null)
    mv "$scratch/$package"/*/ "$folder/$package"
done
