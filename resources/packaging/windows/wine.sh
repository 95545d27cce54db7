#!/usr/bin/env bash
# Runs a command with a Wine and a display of its own. usage: wine.sh COMMAND...
set -euo pipefail

if [[ ! -v ORBSMITH_OWN_DISPLAY ]]; then
    ORBSMITH_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24 -nolisten tcp' "$0" "$@"
fi
# It is new each time, since Wine 8 forgets the system's fonts at every second start.
home=$(mktemp -d)
# Wine's debugger would keep a program that has crashed from ending.
export WINEPREFIX=$home/prefix XDG_DATA_HOME=$home WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
export LANG=C.UTF-8 LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
mkdir -p "$WINEPREFIX"
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$home"' EXIT
# Kept running, Wine starts each test at once.
wineserver --persistent
wineboot --init </dev/null >/dev/null 2>&1
# This keeps Wine's desktop up. If a test started that, it would hold the test's output open, and so seem to hang.
wine notepad </dev/null >/dev/null 2>&1 &
sleep 2
"$@"
