#!/usr/bin/env bash
# Runs clang-tidy on the given C files, or on all of them. The code above the back ends is the same
# for every target, so it is read once, as Neon; the tests of the back ends are read for each.
set -euo pipefail
cd "$(dirname "$0")/.."

tidy() { run-clang-tidy-22 -quiet -hide-progress -clang-tidy-binary clang-tidy-22 -p "$@"; }

cmake --preset neon >/dev/null
tidy build/neon "${@:-^$PWD/(csrc|tests|bench)/}" # not what the build generates
if (($# == 0)); then
  cmake --preset sanitize >/dev/null
  tidy build/sanitize 'kernels/(lanes|modular)'
  cmake --preset arm >/dev/null
  cmake --build build/arm --target names_neon.h >/dev/null # the lower level includes it
  tidy build/arm 'csrc/neon/'
  cmake --preset host >/dev/null
  tidy build/host 'csrc/x86/|kernels/(lanes|modular)'
  clang-tidy-22 --quiet csrc/wasm128/backend/*.h -- -xc-header -std=c11 --target=wasm32 -msimd128 \
    -ffreestanding -Icsrc -Icsrc/wasm128
fi
