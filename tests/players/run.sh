#!/usr/bin/env bash
# Tests the standalone player for TARGET, or exits with 77, which says that the test was skipped.
# usage: run.sh TARGET BUILD
set -euo pipefail

target=$1
export ORBSMITH_BUILD=$2 ORBSMITH_TARGET=$1
cd "$(dirname "$0")"

skip() {
    echo "Not tested: $1. Run ./dev test-tools and ./dev players $target."
    [[ -v ORBSMITH_SKIP_NOTHING ]] && exit 1
    exit 77
}

players=$ORBSMITH_BUILD/share/orbsmith/players
cmp -s "$players/sources.sha256" "$players/$target/sources.sha256" || skip "the $target player is not built from these sources"
[[ -d node_modules ]] || skip "the npm packages are not installed"
case $target in
web)
    command -v chromium >/dev/null || skip "Chromium is not installed"
    exec node --test-reporter=spec web.test.js
    ;;
windows)
    command -v wine >/dev/null || skip "Wine is not installed"
    ;;
esac
exec xvfb-run --auto-servernum --server-args='-screen 0 1400x900x24 -nolisten tcp' node --test-reporter=spec desktop.test.js
