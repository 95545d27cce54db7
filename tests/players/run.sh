#!/usr/bin/env bash
# Tests the standalone player or the loader for TARGET, or exits with 77, which says that the test was skipped.
# usage: run.sh TARGET BUILD
set -euo pipefail

target=$1
export ORBSMITH_BUILD=$2 ORBSMITH_TARGET=$1
cd "$(dirname "$0")"

skip() {
    echo "Not tested: $1. Run ./dev test-tools${2:-}."
    [[ -v ORBSMITH_SKIP_NOTHING ]] && exit 1
    exit 77
}

[[ -d node_modules ]] || skip "the npm packages are not installed"
case $target in
box2d | love | phaser)
    node --test-reporter=spec loaders/loaders.test.js
    [[ $target != phaser ]] || command -v chromium >/dev/null || skip "Chromium is not installed, so the Phaser example did not run"
    exec xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -nolisten tcp' node --test-reporter=spec loaders/examples.test.js
    ;;
esac

players=$ORBSMITH_BUILD/share/orbsmith/players
cmp -s "$players/sources.sha256" "$players/$target/sources.sha256" || skip "the $target player is not built from these sources" " and ./dev players $target"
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
