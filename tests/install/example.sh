#!/usr/bin/env bash
# Installs a build, moves the copy, and has it export a sample that the example game then plays.
# usage: example.sh SOURCE BUILD
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cmake --install "$2" --prefix first >/dev/null
mv first prefix
for file in applications/orbsmith.desktop mime/packages/orbsmith.xml man/man1/orbsmith.1 doc/orbsmith/copyright; do
    test -s "prefix/share/$file"
done
prefix/bin/orbsmith export prefix/share/orbsmith/samples/platformer -o game
test -s game/images/ground.png

cmake -S "$1/docs/example-game" -B example -G Ninja -DCMAKE_PREFIX_PATH="$scratch/prefix" >/dev/null
cmake --build example
SDL_VIDEODRIVER=dummy example/example-game game 1 | tee said
grep -q 'The player had [1-9][0-9]* bumps' said

ldd example/example-game >game-links
ldd prefix/bin/orbsmith-player >player-links
grep -q "$scratch/prefix/.*liborbsmith" game-links
if grep Qt game-links player-links; then
    exit 1
fi
