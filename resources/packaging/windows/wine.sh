#!/usr/bin/env bash
# Runs a command with a Wine of its own in FOLDER, and a display of its own. usage: wine.sh FOLDER COMMAND...
set -euo pipefail

if [[ ! -v ORBSMITH_OWN_DISPLAY ]]; then
    ORBSMITH_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24 -nolisten tcp' "$0" "$@"
fi
# Wine's debugger would keep a program that has crashed from ending.
export WINEPREFIX=$1 XDG_DATA_HOME=$1/data WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
export LANG=C.UTF-8 LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
mkdir -p "$WINEPREFIX"
trap 'wineserver --kill || true' EXIT
# Kept running, Wine starts each test at once.
wineserver --persistent
# This keeps Wine's desktop up. If a test started that, it would hold the test's output open, and so seem to hang.
wine notepad </dev/null >/dev/null 2>&1 &
wineboot --init </dev/null >/dev/null 2>&1
"${@:2}"
