#!/usr/bin/env bash
# Runs a command with the pinned Emscripten on PATH. Unless that version is there already, it is
# installed from conda-forge, once, in the user's cache folder. It brings Node 26 with it.
set -euo pipefail

version=4.0.9
root=$(cd "$(dirname "$0")/.." && pwd)
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/pq-simd/emscripten-$version

if [[ -x $prefix/bin/emcc || $(emcc -dumpversion 2>/dev/null) != "$version" ]]; then
  if [[ ! -x $prefix/bin/emcc ]]; then
    installer=$(command -v micromamba || command -v mamba || command -v conda) || {
      echo "Building WebAssembly needs Emscripten $version. Put its emcc on PATH, or" \
        "install micromamba, mamba or conda so that this script can fetch it." >&2
      exit 1
    }
    "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
      "emscripten=$version" "nodejs=26" >&2
  fi
  export PATH=$prefix/bin:$PATH
fi

# conda-forge's binaryen is too old for this Emscripten. One pinned copy also keeps builds identical.
export EM_BINARYEN_ROOT=$root/node_modules/binaryen
exec "$@"
