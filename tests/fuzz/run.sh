#!/usr/bin/env bash
# usage: run.sh BUILD SECONDS READER. What it learns, and any input that fails, stays in BUILD/fuzz.
set -euo pipefail

root=$(readlink -f "$(dirname "$0")/../..")
build=$1
seconds=$2
reader=$3
work=$build/fuzz/$reader
mkdir -p "$work/corpus"

case $reader in
rube | tiled | tiled-json | ldtk | aseprite) words=("$root/engine/import/${reader%-json}"*) ;;
*) words=("$root/engine/model" "$root/engine/xml") ;;
esac
{
    grep -rohP '"[A-Za-z][\w-]{1,30}"' "${words[@]}" | sort -u
    printf '"%s"\n' 1e308 -1e308 1e-320 1e7 1e38 nan Infinity 2147483647 -2147483648 4294967295 '&#10;' '<!--a-->'
} >"$work/words"

if ORBSMITH_READER=$reader "$build/bin/orbsmith_fuzz" -max_total_time="$seconds" -max_len=8192 -timeout=20 \
    -rss_limit_mb=3072 -dict="$work/words" -artifact_prefix="$work/" \
    "$work/corpus" "$root/tests/fuzz/seeds/$reader" >"$work/log" 2>&1; then
    echo "$reader: $(grep '^Done' "$work/log")"
else
    echo "$reader: FAILED, see $work/log" >&2
    exit 1
fi
